package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.TestServers.PAIR;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.server.Client.Guest;
import org.parlour.server.store.Databases;
import tools.jackson.databind.JsonNode;

/** The table's routes. Its rules are tested with the coordinator. */
class TableTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    @ParameterizedTest
    @EnumSource
    void aTakeBackGoesThroughTwoServersAndARestart(Databases kind) throws Exception {
        servers.database = kind.fresh(servers.folder);
        List<Guest> pair = servers.start().create(PAIR);
        Guest bob = pair.get(1).at(servers.start());
        String decision = pair.get(0).decision();
        pair.get(0).play("roll");
        pair.get(0).post("/proposals", "{'kind': 'take-back', 'id': 1}").expect(200);
        Guest ann = pair.get(0).at(servers.restartAfter(Duration.ZERO));

        JsonNode proposal = bob.look().path("proposal");
        assertThat(proposal)
                .isEqualTo(Client.json(
                        "{'kind': 'take-back', 'player': null, 'id': '1', 'by': 'Ann', 'undoesChance': true, 'undoesSteps': 1, 'undoes': ['"
                                + Client.texts(bob.get("?since=0").expect(200)).get(0) + "'], 'waitingFor': ['Bob']}"));
        for (int repeat = 0; repeat < 2; repeat++) {
            bob.post("/answers", "{'proposal': '1', 'accept': true, 'id': 'a'}").expect(200);
        }

        ann.move(decision, "roll").refusal(409, "stale");
        JsonNode match = ann.get("?since=0").expect(200);
        assertThat(List.of(match.path("step").asInt(), match.path("rewinds").asInt()))
                .containsExactly(0, 1);
        assertThat(Client.texts(match)).containsExactly("Ann takes a move back");
    }

    @ParameterizedTest
    @EnumSource
    void allServersAgreeOnWhoIsAbsent(Databases kind) throws Exception {
        servers.database = kind.fresh(servers.folder);
        List<Guest> pair = servers.start().create(PAIR);
        Guest ann = pair.get(0);
        Guest bob = pair.get(1).at(servers.start());
        String replace = "{'kind': 'replace', 'player': 'Ann'}";
        servers.time.pass(Duration.ofSeconds(60));
        ann.move("stale", "add").refusal(409, "stale");
        servers.time.pass(Duration.ofSeconds(60));
        bob.post("/proposals", replace).refusal(409, "stale");

        ann.get("?glance=true").expect(200);
        try (Listener stream = new Listener(ann, true)) {
            stream.next();
            servers.time.pass(Duration.ofSeconds(45));
            assertThat(bob.look().at("/seats/0/absent").asBoolean()).isTrue();
        }
        bob.post("/proposals", replace).expect(200);

        assertThat(ann.look().at("/seats/0/state").asString()).isEqualTo("replaced");
        assertThat(ann.post("/return", "{}").expect(200).at("/seats/0/bot").isNull())
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void allWhoAskGetTheSameRematch(Databases kind) throws Exception {
        servers.database = kind.fresh(servers.folder);
        List<Guest> pair = servers.start()
                .create(PAIR.replace("'seats'", "'options': {'goal': 7}, 'clock': {'seconds': 60}, 'seats'"));
        Guest ann = pair.get(0);
        Guest bob = pair.get(1).at(servers.start());
        ann.post("/rematch", "{}").refusal(409, "stale");
        bob.post("/resign", "{}").expect(200);

        var twin = CompletableFuture.supplyAsync(
                () -> ann.at(bob.client()).post("/rematch", "{}").expect(200));
        JsonNode offer = ann.post("/rematch", "{}").expect(200);
        Guest again = new Guest(ann.client(), offer.path("id").asString());
        assertThat(twin.join()).isEqualTo(offer);
        assertThat(again.status()).isEqualTo("waiting");
        assertThat(bob.look().path("rematch")).isEqualTo(offer.path("id"));
        assertThat(bob.post("/rematch", "{}").expect(200)).isEqualTo(offer);

        JsonNode match = again.look();
        assertThat(match.path("players")).isEqualTo(Client.json("['Bob', 'Ann']"));
        assertThat(List.of("/status", "/you", "/options/goal", "/clock/seconds"))
                .map(field -> match.at(field).asString())
                .containsExactly("playing", "Ann", "7", "60");
        assertThat(ann.get("/record").expect(200).at("/outcome/1/result").asString())
                .isEqualTo("loss");
    }

    @Test
    void aRematchIsDeclinedWithoutArrivingAndCanBeAcceptedAfterAll() {
        List<Guest> old = finishedPair();
        Guest bob = rematchAs(old.get(0), old.get(1));

        assertThat(bob.get("?glance=true").expect(200).at("/seats/0/state").asString())
                .isEqualTo("awaited");
        assertThat(bob.post("/room", "{'action': 'free', 'player': 'Bob'}")
                        .expect(200)
                        .path("players"))
                .isEqualTo(Client.json("[null, 'Ann']"));
        bob.get("?glance=true").refusal(403, "forbidden");

        old.get(1).post("/rematch", "{}").expect(200);
        assertThat(List.of(bob.status(), bob.look().path("you").asString())).containsExactly("playing", "Bob");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{'action': 'bot', 'seat': 0}", "{'action': 'free', 'player': 'Bob'}", "{'action': 'start'}"})
    void oneWhoseRematchSeatWasGivenAwayIsToldSo(String action) {
        List<Guest> old = finishedPair();
        rematchAs(old.get(0), old.get(0)).post("/room", action).expect(200);

        assertThat(old.get(1).post("/rematch", "{}").refusal(409, "full"))
                .startsWith("The rematch no longer has a seat for you");
    }

    @Test
    void aRematchCanStartWithoutTheOneWhoAskedForIt() {
        List<Guest> old = finishedPair();
        rematchAs(old.get(0), old.get(0))
                .post("/room", "{'action': 'free', 'player': 'Ann'}")
                .expect(200);
        Guest bob = rematchAs(old.get(1), old.get(1));

        assertThat(bob.look().at("/seats/0/state").asString()).isEqualTo("host");
        assertThat(bob.post("/room", "{'action': 'start'}")
                        .expect(200)
                        .path("status")
                        .asString())
                .isEqualTo("playing");
        old.get(0).post("/rematch", "{}").refusal(409, "full");
    }

    private List<Guest> finishedPair() {
        List<Guest> pair = servers.start().create(PAIR);
        pair.get(1).post("/resign", "{}").expect(200);
        return pair;
    }

    /** One asks for the rematch, and the holder's token is taken there. */
    private static Guest rematchAs(Guest asker, Guest holder) {
        return new Guest(
                holder.client(),
                asker.post("/rematch", "{}").expect(200).path("id").asString());
    }

    @Test
    void withTheOpponentGoneADrawOfferIsSettledByOneMoreRequest() {
        Guest ann = servers.start().create(PAIR).get(0);
        servers.time.pass(Duration.ofMinutes(2));

        JsonNode offered = ann.post("/proposals", "{'kind': 'end'}").expect(200);
        assertThat(offered.path("canPropose")).isEqualTo(Client.json("[{'kind': 'replace', 'player': 'Bob'}]"));

        assertThat(ann.post("/proposals", offered.at("/canPropose/0").toString())
                        .expect(200)
                        .path("reason")
                        .asString())
                .isEqualTo("Ann ended the match, with nobody else there to ask");
    }

    @Test
    void aClockStandsStillWhileNoServerRunsAndThenFalls() {
        List<Guest> pair =
                servers.start().create(PAIR.replace("'seats'", "'clock': {'seconds': 20, 'increment': 2}, 'seats'"));
        pair.get(0).play("add");
        servers.time.pass(Duration.ofSeconds(5));

        Guest bob = pair.get(1).at(servers.restartAfter(Duration.ofHours(1)));

        assertThat(bob.look().at("/seats/1/clock")).isEqualTo(Client.json("{'millisLeft': 15000, 'running': true}"));
        servers.passUntil(() -> bob.status().equals("over"));
        assertThat(bob.look().path("reason").asString()).isEqualTo("Bob ran out of time");
        assertThat(bob.look().at("/seats/1/outOfTime").asBoolean()).isTrue();
        assertThat(Client.withoutChecks(bob.get("/record").expect(200)).at("/steps/1"))
                .isEqualTo(Client.json("{'player': 'Bob', 'move': '/resign', 'by': 'timeout'}"));
    }

    @Test
    void aHostActsOnTheSeatThatTheyPointAt() {
        Guest ann = servers.start()
                .create("{'game': 'tally', 'seats': [{'name': 'Ann'}, {}, {}]}")
                .get(0);

        assertThat(ann.post("/room", "{'action': 'bot', 'seat': 1}").expect(200).path("players"))
                .isEqualTo(Client.json("['Ann', 'Bot 1', null]"));
        assertThat(ann.post("/room", "{'action': 'remove', 'seat': 1}").refusal(409, "stale"))
                .startsWith("That seat is no longer open");
    }

    @Test
    void aTakeBackShowsEachViewerOnlyTheirOwnLinesOfWhatWouldGo() {
        List<Guest> seats = servers.start()
                .create("{'game': 'whispers', 'seats': [{'name': 'Ann'}, {'name': 'Bob'}, {'name': 'Cy'}]}");
        seats.get(2).play("quince");
        seats.get(0).play("apple");
        seats.get(1).play("pear");
        seats.get(0).post("/proposals", "{'kind': 'take-back'}").expect(200);

        assertThat(List.of(seats.get(0), seats.get(1), seats.get(0).spectator()))
                .map(viewer -> viewer.look().at("/proposal/undoes"))
                .containsExactly(
                        Client.json("['Ann whispers apple', 'Bob whispers']"),
                        Client.json("['Ann whispers', 'Bob whispers pear']"),
                        Client.json("['Ann whispers', 'Bob whispers']"));
        seats.get(1).post("/answers", "{'proposal': '1', 'accept': false}").expect(200);
        JsonNode end =
                seats.get(0).post("/proposals", "{'kind': 'end'}").expect(200).path("proposal");
        assertThat(List.of(end.path("undoes"), end.path("undoesSteps")))
                .map(JsonNode::toString)
                .containsExactly("[]", "0");
    }

    @Test
    void aLongTakeBackShowsItsFirstLinesInTheViewersLanguageAndCountsItsSteps() {
        List<Guest> pair = servers.start().create(PAIR.replace("'seats'", "'options': {'goal': 50}, 'seats'"));
        Guest ann = pair.get(0);
        ann.play("add");
        ann.post("/bot", "{'bot': 'random'}").expect(200);
        for (int turn = 0; turn < 4; turn++) {
            servers.passUntil(() -> pair.get(1).decision() != null);
            pair.get(1).play("add");
        }
        ann.post("/return", "{}").expect(200);
        JsonNode match = ann.post("/proposals?lang=zh", "{'kind': 'take-back'}").expect(200);

        assertThat(match.at("/proposal/undoesSteps").asInt()).isEqualTo(8);
        assertThat(match.at("/proposal/undoes").valueStream().map(JsonNode::asString))
                .hasSize(6)
                .startsWith("Ann 加 1", "Bob 加 1");
    }

    @Test
    void chatIsForSeatsOnlyAndIsLimited() {
        List<Guest> pair = servers.start().create(PAIR);
        Guest ann = pair.get(0);
        ann.post("/chat", "{'text': ' <b>好</b>\\u001b[2J '}").expect(200);
        ann.post("/chat", "{'text': '" + "🎲".repeat(501) + "'}").refusal(413, "large");
        ann.post("/chat", "{'text': ' '}").refusal(400, "malformed");
        for (int line = 2; line <= 20; line++) {
            ann.post("/chat", "{'text': '" + "🎲".repeat(500) + "'}").expect(200);
        }
        ann.post("/chat", "{'text': 'more'}").refusal(429, "many");
        ann.post("/resign", "{}").expect(200);

        assertThat(pair.get(1).look().at("/chat/0"))
                .isEqualTo(Client.json("{'player': 'Ann', 'text': '<b>好</b> [2J'}"));
        assertThat(ann.spectator().look() + ann.get("/record").body()).doesNotContain("好");
    }

    @Test
    void aPrivateMatchNeedsItsInvitationAndARetriedJoinGivesTheSameSeat() {
        Client server = servers.start();
        Client.Answer opened =
                server.post("/api/matches", "{'game': 'tally', 'private': true, 'seats': [{'name': 'Ann'}, {}]}");
        String invitation = opened.expect(201).path("invitation").asString();
        Guest stranger = server.guests(opened).get(1);
        String join = "{'name': 'Bob', 'token': 'a-token-of-my-own-choosing', 'invitation': '" + invitation + "'}";

        assertThat(stranger.look().toString()).doesNotContain(invitation);
        stranger.post("/seats", "{'name': 'Bob'}").refusal(403, "forbidden");
        stranger.post("/seats", join.replace("-of-my-own", "")).refusal(400, "malformed");
        assertThat(stranger.post("/seats", join).expect(201))
                .isEqualTo(stranger.post("/seats", join).expect(201));
        assertThat(stranger.holding("a-token-of-my-own-choosing")
                        .look()
                        .path("you")
                        .asString())
                .isEqualTo("Bob");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        proposals | {'kind': 'undo'}                        | 400 | take-back, end, replace
        proposals | {'kind': 'replace'}                     | 400 | player
        proposals | {'kind': 'replace', 'player': 'Bop'}    | 422 | Bob
        proposals | {'kind': 'take-back'}                   | 409 | no move
        answers   | {'proposal': '1'}                       | 400 | accept
        answers   | {'proposal': '9', 'accept': true}       | 409 | no longer open
        resign    | {'id': []}                              | 400 | id
        time      | {'player': 'Bob'}                       | 409 | clocks
        room      | {'action': 'start'}                     | 409 | started
        cover     | {'up': true, 'with': 'guess'}           | 403 | no seat
        """)
    void badInputChangesNothing(String route, String body, int status, String cause) {
        Guest ann = servers.start().create(PAIR).get(0);
        JsonNode before = ann.look();

        assertThat(ann.post("/" + route, body).expect(status).path("error").asString())
                .contains(cause);
        ann.spectator().post("/" + route, body).refusal(401, "unauthorized");

        assertThat(ann.look()).isEqualTo(before);
    }
}
