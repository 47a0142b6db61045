package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.Client.json;
import static org.parlour.server.Client.texts;
import static org.parlour.server.Site.PAIR;
import static org.parlour.server.Site.metric;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.parlour.server.Client.Guest;
import tools.jackson.databind.JsonNode;

class TimersTest {
    @RegisterExtension
    final Site site = new Site();

    private static final String TIMED = "{'game': 'tally', 'timer': %d, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}";

    private final Client server = site.start();

    @Test
    void whenTheCountdownEndsTheDefaultMoveIsPlayed() {
        Guest ann = timed(5);
        String decision = ann.decision();
        site.time.pass(Duration.ofMillis(4999));
        assertThat(millisLeft(ann)).isEqualTo(1);

        site.time.pass(Duration.ofMillis(1));
        site.await(() -> ann.step() == 1);

        assertThat(texts(ann.look())).endsWith("Ann runs out of time", "Ann adds 1");
        assertThat(millisLeft(ann)).isEqualTo(5000);
        ann.move(decision, "roll").refusal(409, "stale");
    }

    @Test
    void noTimeRunsUntilTheLastSeatIsTaken() {
        Guest ann = server.create("{'game': 'tally', 'timer': 2, 'seats': [{'name': 'Ann'}, {}]}")
                .get(0);
        site.time.pass(Duration.ofSeconds(10));
        ann.post("/seats", "{'name': 'Bob'}").expect(201);

        assertThat(ann.step()).isZero();
        assertThat(millisLeft(ann)).isEqualTo(2000);
    }

    @Test
    void anotherSeatsAnswerDoesNotRestartATimer() {
        var seats = server.create("{'game': 'whispers', 'timer': 9, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}");
        site.time.pass(Duration.ofSeconds(4));
        seats.get(0).play("pear");

        assertThat(millisLeft(seats.get(1))).isEqualTo(5000);
    }

    @Test
    void anAutomaticMoveTakesItsTimeAndNothingMarksItUntilTheEnd() {
        var seats = server.create(
                "{'game': 'whispers', 'timer': 60, 'auto': true, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}");
        Guest spectator = seats.get(0).spectator();
        seats.forEach(seat -> seat.play("pear"));
        site.time.pass(Duration.ofSeconds(1));
        assertThat(spectator.step()).isEqualTo(2);
        assertThat(millisLeft(spectator)).isEqualTo(59_000);

        site.passUntil(() -> spectator.status().equals("over"));

        assertThat(texts(spectator.look())).containsExactly("Ann whispers", "Bob whispers");
        assertThat(spectator.get("/record").expect(200).findValuesAsString("by"))
                .containsExactly("auto", "auto");
    }

    @Test
    void botsPauseAndThenPlayAMatchOutWithNobodyLooking() {
        Guest spectator = server.create("{'game': 'whispers', 'seats': [{'bot': 'random'}, {'bot': 'mcts:20'}]}")
                .get(0);
        site.time.pass(Duration.ofSeconds(1));
        assertThat(spectator.step()).isZero();

        site.passUntil(() -> metric(server, "steps_total") == 4);

        assertThat(spectator.get("/record").expect(200).path("bots"))
                .isEqualTo(json("{'Bot 1': 'random', 'Bot 2': 'mcts:20'}"));
    }

    @Test
    void aSeatThatIsHandedToABotGoesOnUnderItsName() {
        Guest ann = server.create(PAIR).get(0);
        String decision = ann.decision();
        ann.post("/bot", "{'bot': 'oracle'}").refusal(422, "setup");
        ann.spectator().post("/bot", "{'bot': 'random'}").refusal(401, "unauthorized");

        JsonNode handed = ann.post("/bot", "{'bot': 'random'}").expect(200);

        assertThat(handed.at("/seats/0")).isEqualTo(json("{'name': 'Ann', 'bot': 'random', 'open': false}"));
        assertThat(handed.path("legal")).isEmpty();
        ann.move(decision, "add").refusal(409, "stale");
        site.passUntil(() -> ann.step() == 1);
    }

    @Test
    void downtimeStopsALongTimer() {
        Guest ann = timed(3600);
        site.time.pass(Duration.ofSeconds(10));

        assertThat(millisLeft(ann.at(site.restartAfter(Duration.ofDays(2))))).isEqualTo(3_590_000);
    }

    @Test
    void afterDowntimeThereIsTimeToComeBackAndThenTheTimerRunsOut() {
        Guest before = timed(10);
        site.time.pass(Duration.ofSeconds(9));
        Client restarted = site.restartAfter(Duration.ofHours(1));
        Guest ann = before.at(restarted);

        site.time.pass(Duration.ofSeconds(9));
        assertThat(ann.step()).isZero();
        assertThat(millisLeft(ann)).isEqualTo(1000);
        site.passUntil(() -> metric(restarted, "steps_total") == 1);
    }

    @Test
    void aRestartedServerCarriesOnForABotUnasked() {
        server.create("{'game': 'tally', 'seats': [{'bot': 'random'}, {'name': 'Ann'}]}");
        Client restarted = site.restartAfter(Duration.ofMinutes(1));

        site.passUntil(() -> metric(restarted, "steps_total") == 1);
    }

    @Test
    void aTimedMatchThatEveryoneHasLeftPausesUntilSomebodyLooks() {
        Guest ann = timed(1);
        site.passUntil(() -> metric(server, "steps_total") == 4);
        site.time.pass(Duration.ofSeconds(30));

        assertThat(ann.step()).isEqualTo(4);
        assertThat(millisLeft(ann)).isEqualTo(1000);
        site.passUntil(() -> metric(server, "steps_total") >= 5);
    }

    @Test
    void aGlanceNeitherKeepsATimedMatchGoingNorWakesIt() {
        Guest ann = timed(1);
        IntSupplier glance =
                () -> ann.get("?glance=true").expect(200).path("step").asInt();
        site.passUntil(() -> glance.getAsInt() == 4);

        for (int second = 0; second < 10; second++) {
            site.time.pass(Duration.ofSeconds(1));
            assertThat(glance.getAsInt()).isEqualTo(4);
        }
    }

    @Test
    void aListenerKeepsATimedMatchGoing() throws IOException {
        try (Listener listener = new Listener(timed(1))) {
            assertThat(listener.next().path("step").asInt()).isZero();
            site.passUntil(() -> metric(server, "steps_total") >= 10);
        }
    }

    @Test
    void anIdleMatchLeavesMemoryAndComesBack() {
        var seats = server.create(PAIR);
        JsonNode view = seats.get(0).play("roll").path("view");
        assertThat(metric(server, "matches_loaded")).isEqualTo(1);

        site.time.skip(Duration.ofMinutes(10));

        assertThat(metric(server, "matches_loaded")).isZero();
        assertThat(seats.get(1).look().path("view")).isEqualTo(view);
    }

    @Test
    void nothingIsDeletedUnlessARetentionTimeIsSet() {
        Guest old = server.create(PAIR).get(0);
        Client later = site.restartAfter(Duration.ofDays(400));
        site.time.pass(Duration.ofSeconds(1));
        assertThat(old.at(later).status()).isEqualTo("playing");
        Guest recent = later.create(PAIR).get(0);

        site.retention = Optional.of(Duration.ofDays(30));
        Client tidy = site.restartAfter(Duration.ofDays(29));
        site.time.pass(Duration.ofSeconds(1));

        old.at(tidy).get("").refusal(404, "unknown");
        assertThat(recent.at(tidy).status()).isEqualTo("playing");
    }

    private Guest timed(int seconds) {
        return server.create(TIMED.replace("%d", Integer.toString(seconds))).get(0);
    }

    private static long millisLeft(Guest guest) {
        return guest.look().path("millisLeft").asLong();
    }
}
