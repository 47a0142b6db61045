package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.server.Client.json;
import static org.parlour.server.TestServers.PAIR;

import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.InputException;
import org.parlour.host.plugins.Catalog;
import org.parlour.server.Client.Answer;
import org.parlour.server.games.Whispers;

class LobbyTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private final Client server = servers.start();

    @Test
    void theDocumentHasExactlyTheRoutesThatThereAre() {
        assertThat(server.get("/api/openapi.json").expect(200)).isEqualTo(OpenApi.DOCUMENT);
        assertThat(OpenApi.routes())
                .containsExactlyInAnyOrderElementsOf(servers.running.get(0).routes());
    }

    @Test
    void anAnswerThatStraysFromTheDocumentFailsItsTest() {
        String match = server.create(PAIR).get(0).get("").body();

        assertThatThrownBy(() -> OpenApi.check(
                        "GET", "/api/matches/a", 200, "application/json", match.replace("\"legal\"", "\"moves\"")))
                .isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> OpenApi.check("GET", "/api/matches/a", 201, "application/json", match))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void theListFollowsTheInstalledGames() {
        assertThat(server.get("/api/games").expect(200).findValuesAsString("id"))
                .containsExactly("tally", "whispers");
        servers.install(new Whispers());

        assertThat(server.get("/api/games").expect(200).findValuesAsString("id"))
                .containsExactly("whispers");
    }

    @Test
    void aGameHasItsRulesAndPicturesThatCannotRunScript() {
        assertThat(server.get("/api/games/tally/rules").expect(200))
                .isEqualTo(json("{'rules': '# Tally\\n\\nReach the goal.\\n', 'html': '<p>Reach the goal.</p>\\n',"
                        + " 'moves': 'Type add or roll.'}"));
        Answer cover = server.get("/api/games/tally/pictures/cover.svg");

        assertThat(cover.header("Content-Security-Policy"))
                .contains("default-src 'none'", "sandbox")
                .doesNotContain("script");
        assertThat(cover.header("X-Content-Type-Options")).isEqualTo("nosniff");
        server.get("/api/games/tally/pictures/text_en.properties").refusal(404, "unknown");
        server.get("/api/games/chess/rules").refusal(404, "unknown");
    }

    @Test
    void addingAPlayerGivesOneOfTwoAnswers() {
        assertThat(server.post("/api/roster", "{'players': ['Pippo'], 'name': ' Pluto '}")
                        .expect(200))
                .isEqualTo(json("{'message': 'Player list: Pippo, Pluto', 'name': 'Pluto'}"));
        assertThat(server.post("/api/roster", "{'players': ['Pippo'], 'name': 'Pippo'}")
                        .refusal(422, "setup"))
                .isEqualTo("Pippo: already existing player");
    }

    @Test
    void aQrCodeHoldsItsTextOnlyAsSquares() {
        assertThat(server.post("/api/qr", "{'text': '<script>'}").body())
                .startsWith("<svg")
                .contains("M4,4h1v1h-1z")
                .doesNotContain("script");
        assertThat(server.post("/api/qr", "{'text': '" + "鹅".repeat(512) + "'}").status())
                .isEqualTo(200);
        server.post("/api/qr", "{'text': '" + "a".repeat(513) + "'}").refusal(413, "large");
        server.post("/api/qr", "{}").refusal(400, "malformed");
    }

    @Test
    void theClientsLibraryIsServedWithAPolicyAndKeptWhileItIsTheSame() {
        Answer library = server.get("/webjars/lit-html/directives/repeat.js");

        assertThat(library.header("Content-Type")).startsWith("text/javascript");
        assertThat(library.header("Content-Security-Policy"))
                .contains("default-src 'self'")
                .doesNotContain("unsafe");
        assertThat(server.with("If-None-Match", library.header("ETag"))
                        .get("/webjars/lit-html/directives/repeat.js")
                        .status())
                .isEqualTo(304);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/../parlour/parlour.server/openapi.json",
                "/%2e%2e/parlour/parlour.server/openapi.json",
                "/..%2fparlour/parlour.server/openapi.json",
                "/webjars/lit-html/",
                "/api",
                "//"
            })
    void nothingElseInTheJarsIsServed(String path) {
        Answer answer = server.get(path);

        assertThat(answer.status()).isIn(400, 404);
        assertThat(json(answer.body()).path("code").asString()).isIn("malformed", "unknown");
    }

    @Test
    void anotherMethodIsToldWhichThereAre() {
        Answer answer = server.send("DELETE", "/api/matches", BodyPublishers.noBody());

        answer.refusal(405, "method");
        assertThat(answer.header("Allow")).isEqualTo("POST");
    }

    @Test
    void aPortThatIsTakenIsRefusedByNumber() {
        int port = URI.create(server.address()).getPort();
        var options = new ServerOptions().port(port).database(servers.database);

        assertThatThrownBy(() -> ParlourServer.start(options, Catalog::of))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("port " + port);
    }

    @Test
    void everythingThatTheServerSaysIsInChineseToo() {
        Folder words = Folder.of(ParlourServer.class, "parlour.server");

        assertThat(words.patterns(Locale.CHINESE).keySet())
                .isNotEmpty()
                .isEqualTo(words.patterns(Locale.ENGLISH).keySet());
    }
}
