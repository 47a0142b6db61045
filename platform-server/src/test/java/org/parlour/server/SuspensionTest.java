package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.Client.json;
import static org.parlour.server.Site.PAIR;
import static org.parlour.server.Site.metric;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.server.Client.Answer;
import org.parlour.server.Client.Guest;
import org.parlour.server.games.Tally;
import org.parlour.server.games.Tally.Flaw;
import org.parlour.server.games.Whispers;
import tools.jackson.databind.JsonNode;

class SuspensionTest {
    @RegisterExtension
    final Site site = new Site();

    private final Client server = site.start();

    @ParameterizedTest
    @EnumSource(names = {"THROWS", "OVERFLOWS"})
    void aFaultSuspendsOnlyItsMatchUntilTheGameIsRepaired(Flaw flaw) throws IOException {
        site.install(new Tally(flaw, 1));
        var seats = server.create(PAIR);
        Guest other = server.create(PAIR).get(0);
        seats.get(0).play("add");
        Guest bob = seats.get(1);
        String decision = bob.decision();

        try (Listener listener = new Listener(bob)) {
            assertThat(listener.next()).isEqualTo(json("{'version': 2, 'step': 1}"));
            Answer answer = bob.move(decision, "roll");

            assertThat(answer.refusal(503, "suspended")).contains("tally has a fault");
            assertThat(answer.body() + bob.look()).doesNotContain(Tally.FAULT_TEXT, "Exception", "Error");
            assertThat(listener.next()).isEqualTo(json("{'version': 3, 'step': 1}"));
            assertThat(bob.status()).isEqualTo("suspended");
            bob.move(decision, "add").refusal(503, "suspended");
            assertThat(other.play("add").path("status").asString()).isEqualTo("playing");

            site.install(new Tally());
            site.time.pass(Duration.ofSeconds(1));
            assertThat(listener.next()).isEqualTo(json("{'version': 4, 'step': 1}"));
        }
        assertThat(bob.move(decision, "add").expect(200).at("/view/total").asInt())
                .isEqualTo(2);
    }

    @Test
    void aMoveIsAcknowledgedThoughShowingItFails() {
        site.install(new Tally(Flaw.VIEW_THROWS_AFTER_A_MOVE, 1));

        JsonNode answer = server.create(PAIR).get(0).play("add");

        assertThat(answer.path("step").asInt()).isEqualTo(1);
        assertThat(answer.path("status").asString()).isEqualTo("suspended");
    }

    @Test
    void aFaultInTheSetupIsRefusedWithoutItsText() {
        site.install(new Tally(Flaw.SETUP_THROWS, 1));

        assertThat(server.post("/api/matches", PAIR).refusal(422, "setup"))
                .contains("has a fault")
                .doesNotContain(Tally.FAULT_TEXT);
    }

    @Test
    void hangingRulesAreAbandonedAndCanHoldOnlySoManyThreads() {
        Tally game = new Tally(Flaw.HANGS, 1);
        site.install(game, new Whispers());
        List<Guest> victims =
                Stream.generate(() -> server.create(PAIR).get(0)).limit(10).toList();
        List<String> decisions = victims.stream().map(Guest::decision).toList();
        try {
            var answers = IntStream.range(0, victims.size())
                    .mapToObj(index -> CompletableFuture.supplyAsync(
                            () -> victims.get(index).move(decisions.get(index), "roll"),
                            job -> new Thread(job).start()))
                    .toList();
            site.await(() -> game.hanging.get() == 8);
            server.create("{'game': 'whispers', 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}")
                    .get(0)
                    .play("pear");

            assertThat(answers.stream()
                            .map(answer ->
                                    answer.join().expect(503).path("error").asString()))
                    .filteredOn(error -> error.contains("parlour.limit.rules-seconds"))
                    .hasSize(8);
            assertThat(game.hanging).hasValue(8);
            assertThat(server.get("/api/health").expect(200).path("status").asString())
                    .isEqualTo("degraded");
            assertThat(metric(server, "stuck_threads")).isEqualTo(8);
            assertThat(server.post("/api/matches", PAIR).refusal(503, "unavailable"))
                    .contains("parlour.limit.stuck-threads");
        } finally {
            game.release.release(victims.size());
        }

        site.await(() -> metric(server, "stuck_threads") == 0);
        site.install(new Tally());
        assertThat(victims)
                .allSatisfy(ann ->
                        assertThat(ann.look().at("/view/total").asInt(-1)).isZero());
    }

    @Test
    void aMatchWaitsForItsGameToComeBackAndLosesNoTime() {
        var seats = server.create("{'game': 'tally', 'timer': 5, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}");
        JsonNode view = seats.get(0).play("roll").path("view");
        Guest bob = seats.get(1);

        site.install();
        assertThat(bob.look().path("notice").asString()).contains("tally is not installed");
        site.time.pass(Duration.ofSeconds(20));
        site.install(new Tally(Flaw.NO_ROLL, 1));
        assertThat(bob.look().path("notice").asString()).contains("cannot replay this match");
        site.install(new Tally(Flaw.NONE, 2));

        assertThat(bob.look().path("view")).isEqualTo(view);
        assertThat(bob.look().path("millisLeft").asInt()).isEqualTo(5000);
        assertThat(bob.play("add").path("step").asInt()).isEqualTo(2);
    }

    @Test
    void olderRulesCannotTakeOverANewerMatch() {
        site.install(new Tally(Flaw.NONE, 2));
        Guest ann = server.create(PAIR).get(0);
        site.install(new Tally());

        assertThat(ann.status()).isEqualTo("suspended");
    }

    @Test
    void aFinishedMatchGivesItsRecordWithoutItsGame() {
        Guest ann = server.create("{'game': 'tally', 'options': {'goal': 1}, 'seats': [{'name': 'Ann'}]}")
                .get(0);
        ann.play("add");
        site.install();

        assertThat(ann.get("/record").expect(200).path("steps")).hasSize(1);
        ann.get("/steps/0").refusal(503, "suspended");
        site.install(new Tally());
        assertThat(ann.status()).isEqualTo("over");
    }
}
