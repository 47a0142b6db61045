package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.Client.json;
import static org.parlour.server.Client.texts;
import static org.parlour.server.TestServers.PAIR;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.server.Client.Answer;
import org.parlour.server.Client.Guest;
import org.parlour.server.games.Tally;
import tools.jackson.databind.JsonNode;

class MatchesTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private final Client server = servers.start();

    @Test
    void aMatchIsPlayedToItsEndAndThenGivesItsRecord() {
        var seats = server.create(
                "{'game': 'Tally', 'options': {'goal': 2}, 'seats': [{'name': ' Ann '}, {'name': '李雷'}]}");
        Guest ann = seats.get(0);
        JsonNode start = ann.look();
        assertThat(start.path("status").asString()).isEqualTo("playing");
        assertThat(start.path("you").asString()).isEqualTo("Ann");
        assertThat(start.path("legal")).isEqualTo(json("['add', 'roll']"));
        assertThat(start.path("labels")).isEqualTo(json("{'add': 'Add one', 'roll': 'roll'}"));
        assertThat(seats.get(1).look().path("legal")).isEmpty();
        assertThat(ann.get("/record").refusal(403, "forbidden")).contains("secret");
        ann.get("/steps/0").refusal(403, "forbidden");

        assertThat(ann.play("  ADD ").path("acting")).isEqualTo(json("['李雷']"));
        JsonNode end = seats.get(1).play("add");

        assertThat(end.path("status").asString()).isEqualTo("over");
        assertThat(end.path("outcome").path(1)).isEqualTo(json("{'player': '李雷', 'rank': 1, 'result': 'win'}"));
        assertThat(end.path("events").path(2))
                .isEqualTo(json("{'step': 2, 'key': 'adds', 'args': ['李雷', 1], 'text': '李雷 adds 1'}"));
        assertThat(Client.withoutChecks(ann.spectator().get("/record").expect(200)))
                .isEqualTo(json("""
                {'format': 1, 'game': 'tally', 'rules': 1, 'players': ['Ann', '李雷'], 'options': {'goal': '2'}, 'chance': [],
                 'outcome': [{'player': 'Ann', 'rank': 2, 'result': 'loss'}, {'player': '李雷', 'rank': 1, 'result': 'win'}],
                 'steps': [{'player': 'Ann', 'move': 'add'}, {'player': '李雷', 'move': 'add'}]}"""));
    }

    @Test
    void aMatchIsPrivateUnlessItSaysOtherwiseAndAFreedGuestStaysOut() {
        Answer opened = server.post("/api/matches", "{'game': 'tally', 'seats': [{'name': 'Ann'}, {}, {}]}");
        Guest ann = server.guests(opened).get(0);
        String join = "{'name': 'Bob', 'invitation': '%s'}";
        String first = join.formatted(opened.expect(201).path("invitation").asString());
        ann.spectator().post("/seats", "{'name': 'Bob'}").refusal(403, "forbidden");
        ann.spectator().post("/seats", first).expect(201);

        JsonNode freed =
                ann.post("/room", "{'action': 'free', 'player': 'Bob'}").expect(200);

        ann.spectator().post("/seats", first).refusal(403, "forbidden");
        ann.spectator()
                .post("/seats", join.formatted(freed.path("invitation").asString()))
                .expect(201);
    }

    @Test
    void takeBacksDoNotPileUpInEveryReply() {
        Guest ann =
                server.create("{'game': 'tally', 'seats': [{'name': 'Ann'}]}").get(0);
        for (int count = 0; count < 25; count++) {
            ann.play("add");
            ann.post("/proposals", "{'kind': 'take-back'}").expect(200);
        }

        assertThat(ann.get("?since=0").expect(200).path("events").findValues("line"))
                .extracting(JsonNode::asInt)
                .hasSize(20)
                .endsWith(25);
    }

    @Test
    void guestsTakeTheOpenSeatsAndThenTheMatchStarts() {
        Guest ann = server.create("{'game': 'tally', 'private': false, 'seats': [{}, {'name': 'Ann'}, {}]}")
                .get(1);
        assertThat(ann.look().path("players")).isEqualTo(json("[null, 'Ann', null]"));
        assertThat(ann.post("/seats", "{'name': 'ANN'}").refusal(422, "setup"))
                .isEqualTo("ANN: already existing player");

        Guest bob = ann.holding(
                ann.post("/seats", "{'name': 'Bob'}").expect(201).path("token").asString());
        assertThat(bob.status()).isEqualTo("waiting");
        assertThat(bob.decision()).isNull();
        bob.move("any", "add").refusal(409, "waiting");

        ann.post("/seats", "{'name': 'Cat'}").expect(201);
        assertThat(texts(bob.play("add"))).endsWith("Bob adds 1");
        ann.post("/seats", "{'name': 'Dan'}").refusal(409, "full");
    }

    @Test
    void aMoveSentAgainPlaysNothingTwiceEvenAfterARestart() {
        var seats = server.create(PAIR);
        Guest ann = seats.get(0);
        String first = ann.decision();
        ann.move(first, "roll").expect(200);
        JsonNode before = seats.get(1).play("roll");

        assertThat(ann.move(first, "Roll").expect(200).path("step").asInt()).isEqualTo(2);
        ann.move(first, "add").refusal(409, "stale");

        ann = ann.at(servers.restartAfter(Duration.ofMinutes(1)));
        JsonNode after = ann.move(first, "roll").expect(200);
        assertThat(after.path("version")).isEqualTo(before.path("version"));
        assertThat(after.path("view")).isEqualTo(before.path("view"));
        ann.move(first, "add").refusal(409, "stale");
    }

    @Test
    void onlyTheSeatThatIsAskedMayMoveAndOnlyLegally() {
        var seats = server.create(PAIR);
        Guest ann = seats.get(0);
        Guest elsewhere = server.create(PAIR).get(0);
        String decision = ann.decision();

        ann.spectator().move(decision, "add").refusal(401, "unauthorized");
        ann.holding("guess").move(decision, "add").refusal(403, "forbidden");
        ann.holding("guess").get("").refusal(403, "forbidden");
        new Guest(elsewhere.client(), ann.id()).move(decision, "add").refusal(403, "forbidden");
        seats.get(1).move(decision, "add").refusal(409, "stale");
        ann.move(elsewhere.decision(), "add").refusal(409, "stale");
        assertThat(ann.move(decision, "fly").refusal(422, "illegal"))
                .contains("\"fly\" is not a legal move", "add, roll");
        new Guest(ann.client(), "nowhere").move(decision, "add").refusal(404, "unknown");

        assertThat(ann.look().path("version").asInt()).isEqualTo(1);
    }

    @Test
    void aDecisionStaysValidWhileOthersAnswerAndEachHearsOnlyTheirOwn() {
        var seats = server.create(
                "{'game': 'whispers', 'options': {'motto': 'swordfish'}, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}");
        String bobs = seats.get(1).decision();
        seats.get(0).play("quince");
        assertThat(seats.get(1).decision()).isEqualTo(bobs);

        assertThat(seats.get(1).move(bobs, "pear").expect(200).toString())
                .contains("pear")
                .doesNotContain("quince", "swordfish");
        assertThat(seats.get(0).get("?since=-1").body())
                .contains("Ann whispers quince")
                .doesNotContain("pear", "swordfish");
        assertThat(seats.get(0).spectator().get("?since=-1").body())
                .contains("Bob whispers")
                .doesNotContain("pear", "quince", "swordfish");
        seats.get(1).move(bobs, "nod").refusal(409, "stale");
    }

    @Test
    void tokensAreStoredOnlyAsHashes() throws IOException {
        String token = server.post("/api/matches", PAIR)
                .expect(201)
                .at("/seats/0/token")
                .asString();
        servers.stop();

        assertThat(token).hasSizeGreaterThanOrEqualTo(43);
        assertThat(Path.of(servers.database))
                .content(StandardCharsets.ISO_8859_1)
                .contains("Ann")
                .doesNotContain(token);
    }

    @Test
    void textFollowsTheQueryAndThenTheHeader() {
        Guest ann = server.create(PAIR).get(0);
        ann.play("add");
        Client chinese = server.with("Accept-Language", "fr-CH, en;q=0.5, zh-CN;q=0.8");

        assertThat(texts(chinese.get(ann.path()).expect(200))).endsWith("Ann 加 1");
        assertThat(texts(chinese.get(ann.path() + "?lang=en").expect(200))).endsWith("Ann adds 1");
        assertThat(texts(server.get(ann.path() + "?lang=ZH_cn").expect(200))).endsWith("Ann 加 1");
        assertThat(texts(server.get(ann.path() + "?lang=fr").expect(200))).endsWith("Ann adds 1");
        assertThat(chinese.get("/api/matches/none").refusal(404, "unknown")).isEqualTo("没有这个对局");
    }

    @Test
    void aLongLogComesInPagesThatMissNothing() {
        Guest ann = upload(1000, 500);
        assertThat(ann.look()
                        .path("events")
                        .valueStream()
                        .map(event -> event.path("step").asInt()))
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(481, 500).boxed().toList());

        List<Integer> heard = new ArrayList<>();
        JsonNode page;
        do {
            page = ann.get("?since=" + (heard.size() - 1)).expect(200);
            assertThat(page.path("events").size()).isBetween(1, 220);
            page.path("events").forEach(event -> heard.add(event.path("step").asInt()));
        } while (page.path("more").asBoolean());

        assertThat(heard).isEqualTo(IntStream.rangeClosed(0, 500).boxed().toList());
        assertThat(ann.get("?since=999999999").expect(200).path("events")).isEmpty();
    }

    @Test
    void aMoveInALongMatchPlaysNoEarlierStepAgain() {
        Tally game = new Tally();
        servers.install(game);
        Guest ann = upload(10_000, 5000);
        int before = game.plays.get();

        assertThat(ann.play("add").at("/view/total").asInt()).isEqualTo(5001);
        assertThat(game.plays.get() - before).isEqualTo(1);
    }

    @Test
    void aFinishedRecordIsShownStepByStepInAnyOrder() {
        Guest viewer = upload(5, 5).spectator();

        for (int step : List.of(0, 3, 5, 1)) {
            JsonNode then = viewer.get("/steps/" + step).expect(200);
            assertThat(then.at("/view/total").asInt()).isEqualTo(step);
            assertThat(then.path("step").asInt()).isEqualTo(step);
            assertThat(then.path("steps").asInt()).isEqualTo(5);
            assertThat(then.path("status").asString()).isEqualTo(step == 5 ? "over" : "playing");
        }
        viewer.get("/steps/6").refusal(404, "unknown");
        assertThat(viewer.look().at("/view/total").asInt()).isEqualTo(5);
    }

    @Test
    void aRecordAsPeopleSaveItGoesOnWithItsBots() {
        String record = json("""
                {'game': 'TALLY', 'players': [' Ann', 'Robo'], 'bots': {'robo': 'Random'},
                 'steps': [{'player': 'ann', 'move': 'ROLL', 'chance': [4]}]}""").toPrettyString();
        var seats = server.guests(server.postRaw("/api/records", "\uFEFF" + record.replace("\n", "\r\n")));

        assertThat(seats.get(1).look().path("you").isNull()).isTrue();
        servers.passUntil(() -> seats.get(0).step() == 2);
        assertThat(texts(seats.get(0).at(servers.restartAfter(Duration.ZERO)).play("add")))
                .contains("Ann adds 4");
    }

    @Test
    void oneRecordOfSeveralIsChosenByItsNumber() {
        String file = """
                {"game": "tally", "players": ["Ann"]}
                {"game": "tally", "play
                {"game": "tally", "players": ["Cy"]}
                """;

        assertThat(server.postRaw("/api/records", file).expect(422))
                .isEqualTo(
                        json(
                                "{'code': 'several', 'error': 'The file holds 3 records. Choose the one to open', 'records': 3}"));
        assertThat(server.guests(server.postRaw("/api/records?record=3", file))
                        .get(0)
                        .look()
                        .path("you")
                        .asString())
                .isEqualTo("Cy");
        assertThat(server.postRaw("/api/records?record=2", file).refusal(400, "malformed"))
                .contains("line 2");
        assertThat(server.postRaw("/api/records?record=4", file).refusal(422, "setup"))
                .isEqualTo("There is no record 4: the file holds 3");
        server.postRaw("/api/records?record=0", file).refusal(400, "malformed");
    }

    @Test
    void aFileOfOtherThingsIsNotTakenForSeveralRecords() {
        for (String file :
                List.of("", "1 2 3", "{}\n{}", "{\"game\": \"tally\", \"players\": [\"Ann\"]}" + "\n{".repeat(11))) {
            server.postRaw("/api/records", file).refusal(400, "malformed");
        }
    }

    @Test
    void aRecordThatBreaksTheRulesIsRefusedByStep() {
        Answer answer = server.post(
                "/api/records",
                "{'game': 'tally', 'players': ['Ann'], 'steps': [{'player': 'Ann', 'move': 'roll', 'chance': [7]}]}");

        assertThat(answer.refusal(422, "setup")).startsWith("Step 1: ");
        assertThat(server.postRaw("/api/records", "{\"game\": ").refusal(400, "malformed"))
                .contains("cut short");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'game': 'tolly', 'seats': [{}]}                               | 422 | Did you mean "tally"
            {'game': 'tally', 'seats': []}                                 | 422 | 1 to 4 players, not 0
            {'game': 'tally', 'seats': [{}, {}, {}, {}, {}]}               | 422 | 1 to 4 players, not 5
            {'game': 'tally', 'seats': [{'name': 'Ann'}, {'name': 'ann'}]} | 422 | ann: already existing player
            {'game': 'tally', 'seats': [{'bot': 'oracle'}]}                | 422 | No bot called "oracle"
            {'game': 'tally', 'seats': [{}], 'options': {'goal': 0}}       | 422 | from 1 to 1000000
            {'game': 'tally', 'seats': [{}], 'timer': 0}                   | 422 | at least 1
            {'game': 'tally', 'seats': [{}], 'timer': 2592001}             | 422 | The limit is 2,592,000.
            {'game': 'tally', 'seats': [{}], 'timer': 1.5}                 | 400 | "timer" must be a whole number
            {'game': 'tally', 'seats': [{}], 'auto': 'yes'}                | 400 | "auto" must be true or false
            {'game': 'tally', 'seats': ['Ann']}                            | 400 | "seats[]" must be an object
            {'game': 'tally'}                                              | 400 | "seats" is missing
            []                                                             | 400 | must be a JSON object
            """)
    void aBadOrderIsRefusedWithItsCause(String request, int status, String cause) {
        assertThat(server.post("/api/matches", request)
                        .expect(status)
                        .path("error")
                        .asString())
                .contains(cause);
    }

    private Guest upload(int goal, int steps) {
        String played = String.join(",", Collections.nCopies(steps, "{'player': 'Ann', 'move': 'add'}"));
        return server.guests(server.post(
                        "/api/records",
                        "{'game': 'tally', 'players': ['Ann'], 'options': {'goal': " + goal + "}, 'steps': [" + played
                                + "]}"))
                .get(0);
    }
}
