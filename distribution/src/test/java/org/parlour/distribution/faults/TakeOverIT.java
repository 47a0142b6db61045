package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Server;
import org.parlour.distribution.Soak;

/** A server dies while a timer runs and a bot thinks. Nobody asks about either match until it has gone on. */
class TakeOverIT extends ServerFixture {
    private RemoteMatch timed;
    private RemoteMatch withBot;
    private long stepsAtDeath;

    @Test
    void anotherServerCarriesOn() throws Exception {
        database = Database.postgresql();
        List<Server> servers = serveTwo();
        killAtWork(servers.get(0));

        assertCarriedOnBy(servers.get(1));
    }

    /** The next test also shows this, after a longer downtime. */
    @Soak
    void theRestartedServerCarriesOn() throws Exception {
        killAtWork(serve());

        assertCarriedOnBy(serve());
    }

    @Test
    void aDayOfDowntimeCostsNobodyTheirTurn() throws Exception {
        Server server = serve();
        RemoteMatch match = RemoteMatch.timed(server, 600).play(server, "2");
        RemoteMatch.Decision bobs = match.decision(server);
        killAtWork(server);
        database.backdate(Duration.ofDays(1));

        Server restarted = serve();
        // By then it has been through all that was overdue.
        assertCarriedOnBy(restarted);

        assertThat(match.step(restarted)).isOne();
        assertThat(bobs.answer(restarted, "3").ok().at("/view/numbers").asInt()).isEqualTo(5);
    }

    private void killAtWork(Server server) throws Exception {
        withBot = RemoteMatch.of(RemoteMatch.create(server, RemoteMatch.ANN_AND_DAWDLER))
                .play(server, "2");
        awaitSomeoneAtTheGate();
        timed = RemoteMatch.timed(server, 2);
        server.kill();
        stepsAtDeath = database.steps(timed);
        assertThat(database.steps(withBot)).isOne();
        openTheGate();
    }

    private void assertCarriedOnBy(Server server) {
        await().until(() -> database.steps(timed) > stepsAtDeath && database.steps(withBot) > 1);

        assertThat(withBot.play(server, "end").record(server).findValuesAsString("move"))
                .containsExactly("2", "3", "end");
        assertThat(timed.status(server)).isEqualTo("playing");
    }
}
