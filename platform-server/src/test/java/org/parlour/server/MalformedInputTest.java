package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.Client.json;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.parlour.server.Client.Answer;
import org.parlour.server.Client.Guest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Whatever is sent gets a success or a clear refusal that the OpenAPI document lists: never a 500 or a stack trace. */
class MalformedInputTest {
    private static TestServers servers;
    private static Client server;
    private static Guest ann;

    record Request(String path, String body) {}

    @BeforeContainer
    static void start() {
        servers = new TestServers();
        server = servers.start();
        ann = server.create(TestServers.PAIR).get(0);
    }

    @AfterContainer
    static void stop() throws IOException {
        servers.afterEach(null);
    }

    @Property(tries = 400, seed = "1")
    void anyValueInAnyField(
            @ForAll("requests") Request request,
            @ForAll @IntRange(max = 9999) int place,
            @ForAll("values") JsonNode value) {
        JsonNode body = json(request.body());
        List<Consumer<JsonNode>> places = new ArrayList<>();
        findPlaces(body, places);
        places.get(place % places.size()).accept(value);

        requireClear(send(request, JsonMapper.shared().writeValueAsBytes(body)));
    }

    @Property(tries = 200, seed = "2")
    void anyByteChangedOrCutOff(
            @ForAll("requests") Request request,
            @ForAll @IntRange(max = 9999) int place,
            @ForAll byte other,
            @ForAll boolean cut) {
        byte[] body = json(request.body()).toString().getBytes(StandardCharsets.UTF_8);
        body[place % body.length] = other;

        requireClear(send(request, cut ? Arrays.copyOf(body, place % body.length) : body));
    }

    @Property(tries = 200, seed = "3")
    void anyAddressAndHeader(@ForAll("targets") String target, @ForAll("headers") String header) throws IOException {
        URI address = URI.create(server.address());
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.setSoTimeout(60_000);
            String request = "GET " + target.replace("ID", ann.id()) + " HTTP/1.0\r\n" + header + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            String answer = new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

            assertThat(answer)
                    .matches("(?s)HTTP/1.. (200 .*|4\\d\\d .*\\{\"code\":\"\\w+\",\"error\":\".+\"})")
                    .doesNotContain("Exception");
        }
    }

    @Provide
    Arbitrary<Request> requests() {
        return Arbitraries.of(
                new Request(
                        "/api/matches",
                        "{'game': 'tally', 'options': {'goal': 9}, 'seats': [{'name': 'Ann'}, {'bot': 'mcts:9'}, {}], 'timer': 9, 'auto': true}"),
                new Request(
                        "/api/matches",
                        "{'game': 'whispers', 'options': {'motto': 'a'}, 'seats': [{'name': 'A'}, {}]}"),
                new Request("/api/records", """
                        {'format': 1, 'game': 'tally', 'rules': 1, 'players': ['Ann', 'Bob'], 'bots': {'Bob': 'random'},
                         'options': {'goal': '9'}, 'chance': [],
                         'steps': [{'player': 'Ann', 'move': 'roll', 'chance': ['3'], 'by': 'timeout'}]}"""),
                new Request("/api/roster", "{'players': ['Ann'], 'name': 'Bob'}"),
                new Request("moves", "{'decision': 'DECISION', 'move': 'add'}"),
                new Request("seats", "{'name': 'Bob'}"),
                new Request("bot", "{'bot': 'random'}"));
    }

    @Provide
    Arbitrary<JsonNode> values() {
        return Arbitraries.oneOf(
                Arbitraries.of(
                                "null",
                                "true",
                                "0",
                                "-1",
                                "0.5",
                                "1e308",
                                "1e999",
                                "99999999999999999999",
                                "9223372036854775807",
                                "''",
                                "' '",
                                "'\\u0000'",
                                "'\\ud800'",
                                "'{0}$1\\\\'",
                                "'mcts:-1'",
                                "[]",
                                "[null]",
                                "[[1]]",
                                "{}",
                                "{'': {}}")
                        .map(Client::json),
                Arbitraries.strings().ofMaxLength(80).map(JsonNodeFactory.instance::stringNode));
    }

    @Provide
    Arbitrary<String> targets() {
        Arbitrary<String> starts = Arbitraries.of(
                "/",
                "/api/games/",
                "/api/games/tally/pictures/",
                "/api/matches/",
                "/api/matches/ID?since=",
                "/api/matches/ID?lang=",
                "/api/matches/ID/steps/",
                "/webjars/lit-html/");
        return Combinators.combine(starts, junk()).as(String::concat);
    }

    @Provide
    Arbitrary<String> headers() {
        Arbitrary<String> names = Arbitraries.of(
                "Accept-Language: ", "Authorization: ", "Authorization: Bearer ", "If-None-Match: ", "Host: ");
        return Combinators.combine(names, junk()).as(String::concat);
    }

    private static Arbitrary<String> junk() {
        return Arbitraries.of(
                        "%",
                        "%00",
                        "%ff",
                        "%2F",
                        "%25",
                        "..",
                        "/",
                        "-",
                        "9",
                        "99999999999",
                        "zh",
                        ";q=",
                        ",",
                        "\"",
                        "&",
                        "=",
                        "*",
                        "鹅",
                        ".js")
                .list()
                .ofMaxSize(4)
                .map(parts -> String.join("", parts));
    }

    private static Answer send(Request request, byte[] body) {
        if (request.path().startsWith("/")) {
            return server.send("POST", request.path(), BodyPublishers.ofByteArray(body));
        }
        String seats = request.path().equals("seats") ? "{'name': 'Ann'}, {}" : "{'name': 'Ann'}";
        Guest guest =
                server.create("{'game': 'tally', 'seats': [" + seats + "]}").get(0);
        String text =
                new String(body, StandardCharsets.ISO_8859_1).replace("DECISION", String.valueOf(guest.decision()));
        return guest.client()
                .send(
                        "POST",
                        guest.path() + "/" + request.path(),
                        BodyPublishers.ofString(text, StandardCharsets.ISO_8859_1));
    }

    private static void requireClear(Answer answer) {
        assertThat(answer.status()).as(answer.body()).isLessThan(500);
        assertThat(answer.body()).doesNotContain("Exception", "java.", "jackson", "has a fault");
        if (answer.status() == 201 && answer.body().contains("\"id\"")) {
            assertThat(server.guests(answer).get(0).status()).isNotEqualTo("suspended");
        }
    }

    private static void findPlaces(JsonNode node, List<Consumer<JsonNode>> places) {
        if (node instanceof ObjectNode object) {
            object.propertyNames().forEach(name -> places.add(value -> object.set(name, value)));
        } else if (node instanceof ArrayNode array) {
            places.add(array::add);
        }
        node.forEach(child -> findPlaces(child, places));
    }
}
