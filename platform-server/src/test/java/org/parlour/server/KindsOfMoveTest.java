package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.server.Client.Guest;
import org.parlour.server.games.SecretWords;
import org.parlour.server.store.Databases;
import tools.jackson.databind.JsonNode;

/** Drafts, moves that nobody waits for, changed picks and teams, through HTTP. */
class KindsOfMoveTest {
    private static final String FOUR =
            "{'game': 'words', 'seats': [{'name': 'Ann'}, {'name': 'Bob'}, {'name': 'Cy'}, {'name': 'Dee'}]}";

    @RegisterExtension
    final TestServers servers = new TestServers();

    @BeforeEach
    void install() {
        servers.install(new SecretWords(true, true));
    }

    @Test
    void aDraftIsShownToItsSeatAloneAndChangesNothing() {
        List<Guest> table = servers.start().create(FOUR);
        Guest ann = table.get(0);
        JsonNode before = ann.look();
        assertThat(before.path("drafts")).isEqualTo(Client.json("['raise']"));

        JsonNode preview = draft(ann, ann.decision(), "RAISE").expect(200);

        assertThat(preview.path("draft"))
                .isEqualTo(
                        Client.json(
                                "{'text': 'raise', 'complete': false, 'parts': [{'text': 'raise', 'label': 'raise'}], 'lines': ['Ann raises']}"));
        assertThat(preview.path("legal")).isEqualTo(Client.json("['bid 1', 'bid 3', 'bid 2']"));
        assertThat(preview.at("/view/raised").asBoolean()).isTrue();
        assertThat(preview.path("events")).isEmpty();
        assertThat(draft(ann, ann.decision(), "raise; bid 3")
                        .expect(200)
                        .at("/draft/complete")
                        .asBoolean())
                .isTrue();
        draft(ann, ann.decision(), "raise; fly").refusal(422, "illegal");
        draft(table.get(1), ann.decision(), "raise").refusal(409, "stale");
        draft(ann.spectator(), ann.decision(), "raise").refusal(401, "unauthorized");
        assertThat(ann.look()).isEqualTo(before);
    }

    @Test
    void anUnfinishedDraftThatIsSentAgainIsARepeat() {
        Guest ann = servers.start().create(FOUR).get(0);
        String decision = ann.decision();

        ann.move(decision, "raise").expect(200);

        for (String text : List.of("raise", "Raise; bid 1")) {
            assertThat(ann.move(decision, text).expect(200).path("step").asInt())
                    .isEqualTo(1);
        }
        ann.move(decision, "raise; bid 3").refusal(409, "stale");
        draft(ann, decision, "raise").refusal(409, "stale");
    }

    @Test
    void onlyASeatItselfLearnsThatItMayMoveAndTheSecondIsToldWhoWasFirst() {
        Client server = servers.start();
        List<Guest> table = server.guests(server.post(
                "/api/records",
                "{'game': 'words', 'players': ['Ann', 'Bob', 'Cy', 'Dee'], 'chance': ['2', '3', '2', '4']}"));
        table.forEach(guest -> guest.play("bid 1"));
        List<Guest> able = List.of(table.get(1), table.get(3));
        for (Guest guest : table.subList(1, 4)) {
            JsonNode match = guest.look();
            assertThat(match.path("meanwhile")).isEqualTo(Client.json("['Bob', 'Cy', 'Dee']"));
            assertThat(match.path("decision").isNull()).isEqualTo(!able.contains(guest));
            assertThat(match.has("optional")).isEqualTo(able.contains(guest));
        }
        String late = able.get(1).decision();

        able.get(0).play("shout");

        assertThat(able.get(1).move(late, "shout").expect(409))
                .isEqualTo(Client.json(
                        "{'code': 'stale', 'error': 'Bob was first, so your move was not played', 'first': 'Bob'}"));
    }

    @Test
    void botsThatAreNotWaitedForNeitherStallNorSuspendAMatch() {
        Guest watcher = servers.start()
                .create(
                        "{'game': 'words', 'seats': [{'bot': 'random'}, {'bot': 'mcts:20'}, {'bot': 'random'}, {'bot': 'mcts:20'}]}")
                .get(0);

        servers.passUntil(() -> watcher.status().equals("over"));
    }

    @ParameterizedTest
    @EnumSource
    void aChangedPickGoesThroughTwoServersARestartAndAStream(Databases kind) throws Exception {
        servers.database = kind.fresh(servers.folder);
        List<Guest> table = servers.start().create(FOUR);
        Client second = servers.start();
        Guest bob = table.get(1).at(second);
        Guest cy = table.get(2).at(second);
        String firstPick = table.get(0).decision();
        String cys = cy.decision();
        assertThat(table.get(0).play("bid 1").path("canChange").asBoolean()).isTrue();
        bob.play("bid 2");

        try (Listener stream = new Listener(table.get(3), true)) {
            stream.next();
            table.get(0).post("/change", "{'id': 'once'}").expect(200);
            JsonNode update = until(stream, "/match/rewinds", 1);
            assertThat(update.at("/match/acting")).isEqualTo(Client.json("['Ann', 'Cy', 'Dee']"));
        }
        Guest ann = table.get(0).at(servers.restartAfter(Duration.ZERO));

        ann.move(firstPick, "bid 1").refusal(409, "stale");
        ann.play("bid 2");
        ann.post("/change", "{'id': 'once'}").expect(200);
        cy.move(cys, "bid 1").expect(200);
        assertThat(Client.texts(bob.get("?since=0").expect(200)))
                .containsExactly("Bob: bid 2", "Ann is choosing again", "Ann bids", "Cy bids");
    }

    @Test
    void aGuestPicksATeamWhoseLinesNobodyElseGets() throws IOException {
        Client server = servers.start();
        assertThat(server.get("/api/games").expect(200).at("/0/teams")).isEqualTo(Client.json("['Team 1', 'Team 2']"));
        List<Guest> table = server.create(
                "{'game': 'words', 'private': false, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}, {}, {}]}");
        Guest ann = table.get(0);
        Guest cy = ann.holding(ann.post("/seats", "{'name': 'Cy', 'team': 1}")
                .expect(201)
                .path("token")
                .asString());
        ann.post("/seats", "{'name': 'Dee', 'team': 1}").refusal(409, "full");
        assertThat(cy.post("/room", "{'action': 'team', 'team': 0}").expect(200).path("teams"))
                .isEqualTo(Client.json("[{'name': 'Team 1', 'seats': [0, 2]}, {'name': 'Team 2', 'seats': [1, 3]}]"));

        try (Listener bobs = new Listener(table.get(1), true)) {
            bobs.next();
            int version = ann.post("/chat", "{'text': 'psst', 'team': true}")
                    .expect(200)
                    .path("version")
                    .asInt();
            JsonNode update = until(bobs, "/version", version);
            assertThat(update.toString()).doesNotContain("psst");
            assertThat(update.at("/match/chatCount").asInt()).isZero();
        }
        assertThat(cy.look().path("chat")).isEqualTo(Client.json("[{'player': 'Ann', 'text': 'psst', 'team': true}]"));
        assertThat(ann.spectator().look().toString()).doesNotContain("psst");
    }

    private static JsonNode until(Listener stream, String pointer, int value) throws IOException {
        JsonNode update = stream.next();
        return update.at(pointer).asInt() == value ? update : until(stream, pointer, value);
    }

    private static Client.Answer draft(Guest guest, String decision, String move) {
        return guest.post("/draft", "{'decision': '%s', 'move': '%s'}".formatted(decision, move));
    }
}
