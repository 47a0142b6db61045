package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.Client.json;
import static org.parlour.server.Client.texts;
import static org.parlour.server.TestServers.PAIR;
import static org.parlour.server.TestServers.metric;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.parlour.server.Client.Guest;
import org.parlour.server.store.Databases;
import tools.jackson.databind.JsonNode;

class TimersTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private static final String TIMED = "{'game': 'tally', 'timer': %d, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}";

    private final Client server = servers.start();

    @Test
    void whenTheCountdownEndsTheDefaultMoveIsPlayed() {
        Guest ann = timed(5);
        String decision = ann.decision();
        servers.time.pass(Duration.ofMillis(4999));
        assertThat(millisLeft(ann)).isEqualTo(1);

        servers.time.pass(Duration.ofMillis(1));
        servers.await(() -> ann.step() == 1);

        assertThat(texts(ann.look())).endsWith("Ann runs out of time", "Ann adds 1");
        assertThat(millisLeft(ann)).isEqualTo(5000);
        ann.move(decision, "roll").refusal(409, "stale");
    }

    @Test
    void anAutomaticMoveTakesItsTimeAndNothingMarksItUntilTheEnd() {
        var seats = server.create(
                "{'game': 'whispers', 'timer': 60, 'auto': true, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}");
        Guest spectator = seats.get(0).spectator();
        seats.forEach(seat -> seat.play("pear"));
        servers.time.pass(Duration.ofSeconds(1));
        assertThat(spectator.step()).isEqualTo(2);
        assertThat(millisLeft(spectator)).isEqualTo(59_000);

        servers.passUntil(() -> spectator.status().equals("over"));

        assertThat(texts(spectator.look())).containsExactly("Ann whispers", "Bob whispers");
        assertThat(spectator.get("/record").expect(200).findValuesAsString("by"))
                .containsExactly("auto", "auto");
    }

    @Test
    void botsPauseAndThenPlayAMatchOutWithNobodyLooking() {
        Guest spectator = server.create("{'game': 'whispers', 'seats': [{'bot': 'random'}, {'bot': 'mcts:20'}]}")
                .get(0);
        servers.time.pass(Duration.ofSeconds(1));
        assertThat(spectator.step()).isZero();

        servers.passUntil(() -> metric(server, "steps_total") == 4);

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

        assertThat(handed.at("/seats/0"))
                .isEqualTo(json("{'name': 'Ann', 'bot': 'random', 'open': false, 'absent': false, 'state': 'left'}"));
        assertThat(handed.path("legal")).isEmpty();
        ann.move(decision, "add").refusal(409, "stale");
        servers.passUntil(() -> ann.step() == 1);
    }

    @Test
    void downtimeStopsALongTimer() {
        Guest ann = timed(3600);
        servers.time.pass(Duration.ofSeconds(10));

        assertThat(millisLeft(ann.at(servers.restartAfter(Duration.ofDays(2))))).isEqualTo(3_590_000);
    }

    @Test
    void afterDowntimeThereIsTimeToComeBackAndThenTheTimerRunsOut() {
        Guest before = timed(10);
        servers.time.pass(Duration.ofSeconds(9));
        Client restarted = servers.restartAfter(Duration.ofHours(1));
        Guest ann = before.at(restarted);

        servers.time.pass(Duration.ofSeconds(9));
        assertThat(ann.step()).isZero();
        assertThat(millisLeft(ann)).isEqualTo(1000);
        servers.passUntil(() -> metric(restarted, "steps_total") == 1);
    }

    @Test
    void aRestartedServerCarriesOnForABotUnasked() {
        server.create("{'game': 'tally', 'seats': [{'bot': 'random'}, {'name': 'Ann'}]}");
        Client restarted = servers.restartAfter(Duration.ofMinutes(1));

        servers.passUntil(() -> metric(restarted, "steps_total") == 1);
    }

    @Test
    void aTimedMatchThatEveryoneHasLeftPausesUntilSomebodyLooks() {
        Guest ann = timed(1);
        servers.passUntil(() -> metric(server, "steps_total") == 4);
        servers.time.pass(Duration.ofSeconds(30));

        assertThat(ann.step()).isEqualTo(4);
        assertThat(millisLeft(ann)).isEqualTo(1000);
        servers.passUntil(() -> metric(server, "steps_total") >= 5);
    }

    @Test
    void aGlanceNeitherKeepsATimedMatchGoingNorWakesIt() {
        Guest ann = timed(1);
        IntSupplier glance =
                () -> ann.get("?glance=true").expect(200).path("step").asInt();
        servers.passUntil(() -> glance.getAsInt() == 4);

        for (int second = 0; second < 10; second++) {
            servers.time.pass(Duration.ofSeconds(1));
            assertThat(glance.getAsInt()).isEqualTo(4);
        }
    }

    @Test
    void anOutageIsForgottenOnceNoTimerCanHaveLastedThroughIt() throws Exception {
        String database = "jdbc:sqlite:" + servers.database;
        servers.restartAfter(Duration.ofDays(1));
        servers.time.pass(Duration.ofSeconds(1));
        servers.stop();
        long month = Duration.ofDays(30).toMillis();
        Databases.execute(
                database,
                "INSERT INTO outages SELECT began - %1$d, began - %1$d - 9 FROM outages".formatted(month + 1));
        Databases.execute(
                database,
                "INSERT INTO outages SELECT MAX(began) - %1$d, MAX(began) - %1$d - 9 FROM outages"
                        .formatted(month - 9000));

        servers.start();
        servers.time.pass(Duration.ZERO);

        assertThat(Databases.number(database, "SELECT COUNT(*) FROM outages")).isEqualTo(2);
    }

    @Test
    void aListenerKeepsATimedMatchGoing() throws IOException {
        try (Listener listener = new Listener(timed(1))) {
            assertThat(listener.next().path("step").asInt()).isZero();
            servers.passUntil(() -> metric(server, "steps_total") >= 10);
        }
    }

    @Test
    void anIdleMatchLeavesMemoryAndComesBack() {
        var seats = server.create(PAIR);
        JsonNode view = seats.get(0).play("roll").path("view");
        assertThat(metric(server, "matches_loaded")).isEqualTo(1);

        servers.time.skip(Duration.ofMinutes(10));

        assertThat(metric(server, "matches_loaded")).isZero();
        assertThat(seats.get(1).look().path("view")).isEqualTo(view);
    }

    @Test
    void nothingIsDeletedUnlessARetentionTimeIsSet() {
        Guest old = server.create(PAIR).get(0);
        Client later = servers.restartAfter(Duration.ofDays(400));
        servers.time.pass(Duration.ofSeconds(1));
        assertThat(old.at(later).status()).isEqualTo("playing");
        Guest recent = later.create(PAIR).get(0);

        servers.retention = Optional.of(Duration.ofDays(30));
        Client tidy = servers.restartAfter(Duration.ofDays(29));
        servers.time.pass(Duration.ofSeconds(1));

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
