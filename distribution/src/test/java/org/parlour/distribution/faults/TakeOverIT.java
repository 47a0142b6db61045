package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Server;

/** A server dies while a timer runs and a bot thinks. Nobody asks about either match until it has gone on. */
class TakeOverIT extends Club {
    private Match timed;
    private Match withBot;
    private long stepsAtDeath;

    @Test
    void anotherServerCarriesOn() throws Exception {
        List<Server> servers = serveTwo();
        killAtWork(servers.get(0));

        assertCarriedOnBy(servers.get(1));
    }

    @Test
    void theRestartedServerCarriesOn() throws Exception {
        killAtWork(serve());

        assertCarriedOnBy(serve());
    }

    @Test
    void aDayOfDowntimeCostsNobodyTheirTurn() throws Exception {
        Server server = serve();
        Match match = Match.timed(server, 600).play(server, "2");
        Match.Decision bobs = match.decision(server);
        killAtWork(server);
        long day = Duration.ofDays(1).toMillis();
        sql(
                "UPDATE matches SET since = since - %1$d, due_at = due_at - %1$d".formatted(day),
                "UPDATE steps SET played_at = played_at - " + day,
                "UPDATE pulse SET beat_at = beat_at - " + day);

        Server restarted = serve();
        // By then it has been through all that was overdue.
        assertCarriedOnBy(restarted);

        assertThat(match.step(restarted)).isOne();
        assertThat(bobs.answer(restarted, "3").ok().at("/view/numbers").asInt()).isEqualTo(5);
    }

    private void killAtWork(Server server) throws Exception {
        withBot = Match.of(Match.order(server, Match.ANN_AND_DAWDLER)).play(server, "2");
        awaitSomeoneAtTheGate();
        timed = Match.timed(server, 2);
        server.kill();
        stepsAtDeath = storedSteps(timed);
        assertThat(storedSteps(withBot)).isOne();
        openTheGate();
    }

    private void assertCarriedOnBy(Server server) {
        await().until(() -> storedSteps(timed) > stepsAtDeath && storedSteps(withBot) > 1);

        assertThat(withBot.play(server, "end").record(server).findValuesAsString("move"))
                .containsExactly("2", "3", "end");
        assertThat(timed.status(server)).isEqualTo("playing");
    }
}
