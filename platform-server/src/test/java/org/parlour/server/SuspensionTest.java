package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.Client.json;
import static org.parlour.server.TestServers.PAIR;
import static org.parlour.server.TestServers.metric;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.api.Bot;
import org.parlour.api.Player;
import org.parlour.host.plugins.Catalogs;
import org.parlour.server.Client.Answer;
import org.parlour.server.Client.Guest;
import org.parlour.server.games.Tally;
import org.parlour.server.games.Tally.Flaw;
import org.parlour.server.games.Whispers;
import tools.jackson.databind.JsonNode;

class SuspensionTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private final Client server = servers.start();

    @ParameterizedTest
    @EnumSource(names = {"THROWS", "OVERFLOWS"})
    void aFaultSuspendsOnlyItsMatchUntilTheGameIsRepaired(Flaw flaw) throws IOException {
        servers.install(new Tally(flaw, 1));
        var seats = server.create(PAIR);
        Guest other = server.create(PAIR).get(0);
        seats.get(0).play("add");
        Guest bob = seats.get(1);
        String decision = bob.decision();

        try (Listener listener = new Listener(bob)) {
            assertThat(listener.next()).isEqualTo(json("{'version': 2, 'step': 1}"));
            Answer answer = bob.move(decision, "roll");

            assertThat(answer.refusal(409, "suspended")).contains("tally has a fault");
            assertThat(answer.body() + bob.look()).doesNotContain(Tally.FAULT_TEXT, "Exception", "Error");
            assertThat(listener.next()).isEqualTo(json("{'version': 3, 'step': 1}"));
            assertThat(bob.status()).isEqualTo("suspended");
            bob.move(decision, "add").refusal(409, "suspended");
            assertThat(other.play("add").path("status").asString()).isEqualTo("playing");

            servers.install(new Tally());
            servers.time.pass(Duration.ofSeconds(1));
            assertThat(listener.next()).isEqualTo(json("{'version': 4, 'step': 1}"));
        }
        assertThat(bob.move(decision, "add").expect(200).at("/view/total").asInt())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"VIEW_THROWS_AFTER_A_MOVE", "VIEW_HANGS_AFTER_A_MOVE"})
    void aMoveIsAcknowledgedThoughShowingItFails(Flaw flaw) {
        servers.install(new Tally(flaw, 1));

        JsonNode answer = server.create(PAIR).get(0).play("add");

        assertThat(answer.path("step").asInt()).isEqualTo(1);
        assertThat(answer.path("status").asString()).isEqualTo("suspended");
    }

    @Test
    void aFaultInTheSetupIsRefusedWithoutItsText() {
        servers.install(new Tally(Flaw.SETUP_THROWS, 1));

        assertThat(server.post("/api/matches", PAIR).refusal(422, "setup"))
                .contains("has a fault")
                .doesNotContain(Tally.FAULT_TEXT);
    }

    @Test
    void hangingRulesAreAbandonedAndCanHoldOnlySoManyThreads() {
        Tally game = new Tally(Flaw.HANGS, 1);
        servers.install(game, new Whispers());
        List<Guest> victims =
                Stream.generate(() -> server.create(PAIR).get(0)).limit(10).toList();
        List<String> decisions = victims.stream().map(Guest::decision).toList();
        try {
            var answers = IntStream.range(0, victims.size())
                    .mapToObj(index -> later(() -> victims.get(index).move(decisions.get(index), "roll")))
                    .toList();
            servers.await(() -> game.hanging.get() == 8);
            server.create("{'game': 'whispers', 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}")
                    .get(0)
                    .play("pear");

            assertThat(answers.stream().map(CompletableFuture::join))
                    .filteredOn(answer -> answer.status() == 409
                            && answer.body().contains("too many seconds to answer. The limit is"))
                    .hasSize(8);
            assertThat(answers.stream().map(CompletableFuture::join))
                    .filteredOn(answer ->
                            answer.status() == 503 && answer.body().contains("not answering in too many matches"))
                    .hasSize(2);
            assertThat(game.hanging).hasValue(8);
            assertThat(server.get("/api/health").expect(200).path("status").asString())
                    .isEqualTo("degraded");
            assertThat(metric(server, "stuck_threads")).isEqualTo(8);
            assertThat(server.post("/api/matches", PAIR).refusal(503, "unavailable"))
                    .contains("not answering in too many matches");
        } finally {
            game.release.release(victims.size());
        }

        servers.await(() -> metric(server, "stuck_threads") == 0);
        servers.install(new Tally());
        assertThat(victims)
                .allSatisfy(ann ->
                        assertThat(ann.look().at("/view/total").asInt(-1)).isZero());
    }

    @Test
    void aMatchWaitsForItsGameToComeBackAndNeitherLosesNorGainsTime() {
        var seats = server.create("{'game': 'tally', 'timer': 5, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}");
        JsonNode view = seats.get(0).play("roll").path("view");
        Guest bob = seats.get(1);
        // Installing takes a millisecond more.
        servers.time.pass(Duration.ofMillis(1999));

        servers.install();
        assertThat(bob.look().path("notice").asString()).contains("tally is not installed");
        servers.time.pass(Duration.ofSeconds(20));
        servers.install(new Tally(Flaw.NO_ROLL, 1));
        assertThat(bob.look().path("notice").asString()).contains("cannot replay this match");
        servers.install(new Tally(Flaw.NONE, 2));

        assertThat(bob.look().path("view")).isEqualTo(view);
        assertThat(bob.look().path("millisLeft").asInt()).isEqualTo(3000);
        assertThat(bob.play("add").path("step").asInt()).isEqualTo(2);
    }

    @Test
    void crowdsBehindHangingMatchesHoldUpNoOther() {
        List<Tally> games = Stream.of("one", "two", "three")
                .map(id -> new Tally(id, Flaw.HANGS, 1))
                .toList();
        servers.install(games.get(0), games.get(1), games.get(2), new Tally());
        Guest bystander = server.create(PAIR).get(0);
        List<Guest> victims = games.stream()
                .flatMap(game -> Stream.generate(() -> server.create(
                                        PAIR.replace("tally", game.info().id()))
                                .get(0))
                        .limit(4))
                .toList();
        List<CompletableFuture<JsonNode>> crowd = new ArrayList<>();
        victims.forEach(ann -> crowd.add(later(() -> ann.play("roll"))));
        servers.await(() -> games.stream().allMatch(game -> game.hanging.get() == 4));
        victims.forEach(ann -> IntStream.range(0, 8).forEach(look -> crowd.add(later(ann::look))));

        assertThat(bystander.play("add").path("step").asInt()).isEqualTo(1);

        assertThat(crowd).noneMatch(CompletableFuture::isDone);
        games.forEach(game -> game.release.release(4));
        assertThat(crowd)
                .allSatisfy(
                        answer -> assertThat(answer.join().path("step").asInt()).isEqualTo(1));
    }

    @ParameterizedTest
    @EnumSource(names = {"ROLLS_COUNT_DOUBLE", "ENDS_EARLY"})
    void rulesThatChangeWithoutANewVersionCannotChangeAMatch(Flaw change) {
        Guest ann = server.create(PAIR).get(0);
        JsonNode view = ann.play("roll").path("view");

        servers.install(new Tally(change, 1));
        assertThat(ann.look().path("notice").asString()).contains("cannot replay this match as it was played");

        servers.install(new Tally(Flaw.OTHER_WORDS, 1));
        assertThat(ann.status()).isEqualTo("playing");
        assertThat(ann.look().path("view")).isEqualTo(view);
    }

    @Test
    void norCanTheyChangeARecordThatIsUploaded() {
        Guest ann = server.create("{'game': 'tally', 'options': {'goal': 2}, 'seats': [{'name': 'Ann'}]}")
                .get(0);
        ann.play("add");
        ann.play("roll");
        String record = ann.get("/record").body();

        servers.install(new Tally(Flaw.ROLLS_COUNT_DOUBLE, 1));
        assertThat(server.postRaw("/api/records", record).refusal(422, "setup"))
                .startsWith("Step 2: The installed rules play this differently");

        servers.install(new Tally(Flaw.OTHER_WORDS, 1));
        server.postRaw("/api/records", record).expect(201);
        assertThat(server.postRaw("/api/records", record.replace("\"win\"", "\"loss\""))
                        .refusal(422, "setup"))
                .contains("outcome");
    }

    @Test
    void olderRulesCannotTakeOverANewerMatch() {
        servers.install(new Tally(Flaw.NONE, 2));
        Guest ann = server.create(PAIR).get(0);
        servers.install(new Tally());

        assertThat(ann.status()).isEqualTo("suspended");
    }

    @Test
    void aFinishedMatchGivesItsOutcomeAndItsRecordWithoutItsGame() {
        Guest ann = server.create("{'game': 'tally', 'options': {'goal': 1}, 'seats': [{'name': 'Ann'}]}")
                .get(0);
        ann.play("add");
        servers.install();

        assertThat(ann.status()).isEqualTo("over");
        assertThat(ann.look().path("outcome")).isEqualTo(json("[{'player': 'Ann', 'rank': 1, 'result': 'win'}]"));
        assertThat(ann.look().path("notice").asString()).contains("tally", "record is safe");
        assertThat(ann.get("/record").expect(200).path("steps")).hasSize(1);
        ann.get("/steps/0").refusal(409, "suspended");
        servers.install(new Tally());
        assertThat(ann.status()).isEqualTo("over");
        assertThat(ann.look().path("notice").isNull()).isTrue();
    }

    @Test
    void aBotThatFailsWhenItIsCreatedIsRefusedAndSuspendsNothing() {
        servers.install(Catalogs.withBot(new Unfinished(), new Tally()));
        Guest ann = server.create(PAIR).get(0);

        String handedOver = ann.post("/bot", "{'bot': 'unfinished'}").refusal(422, "setup");
        String ordered = server.post("/api/matches", "{'game': 'tally', 'seats': [{'bot': 'unfinished'}]}")
                .refusal(422, "setup");

        assertThat(List.of(handedOver, ordered))
                .allSatisfy(error -> assertThat(error).contains("bot has a fault"));
        assertThat(ann.play("add").path("status").asString()).isEqualTo("playing");
    }

    private static final class Unfinished implements Bot {
        @Override
        public String id() {
            return "unfinished";
        }

        @Override
        public Player create(String settings) {
            throw new AssertionError(Tally.FAULT_TEXT);
        }
    }

    private static <T> CompletableFuture<T> later(Supplier<T> request) {
        return CompletableFuture.supplyAsync(request, job -> new Thread(job).start());
    }
}
