package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Client;
import org.parlour.distribution.Server;
import org.parlour.distribution.Soak;
import org.parlour.server.cluster.Cluster;

class StorageIT extends ServerFixture {
    private Server server;
    private RemoteMatch match;
    private RemoteMatch.Decision decision;

    @Soak
    void whilePostgresqlIsDownTheAnswerIs503AndThenServiceReturns() throws Exception {
        database = Database.postgresql();
        startPlaying();

        try (Socket events = match.listen(server)) {
            assertThat(Client.readUntil(events, "}")).endsWith("\"step\":1}");
            Cluster.shared().crash();
            try {
                assertNothingCanBeWritten();
                server.get(match.path(), null).isRefusal(503, "unavailable");
            } finally {
                Cluster.shared().start();
            }

            assertTheRefusedMoveLeftNoTrace();
            assertThat(Client.readUntil(events, "}")).endsWith("\"step\":2}");
        }
    }

    @Test
    void aWriteThatFailsHalfWayLeavesNothing() throws Exception {
        database = Database.postgresql();
        startPlaying();
        database.refuseSteps();

        decision.answer(server, "3").isRefusal(503, "unavailable");
        assertThat(match.step(server)).isOne();
        database.acceptSteps();

        assertTheRefusedMoveLeftNoTrace();
    }

    @Test
    void whileSqliteIsLockedMatchesCanBeSeenButNotPlayed() throws Exception {
        startPlaying();

        database.whileLocked(() -> {
            assertNothingCanBeWritten();
            assertThat(match.total(server)).isOne();
        });

        assertTheRefusedMoveLeftNoTrace();
    }

    private void startPlaying() throws Exception {
        server = serve();
        match = RemoteMatch.on(server).play(server, "1");
        decision = match.decision(server);
    }

    private void assertNothingCanBeWritten() {
        var move = decision.answerLater(server, "3");
        RemoteMatch.create(server, RemoteMatch.ANN_AND_BOB).isRefusal(503, "unavailable");
        move.join().isRefusal(503, "unavailable");
        await().until(() -> server.get("/api/health", null).status() == 503);
    }

    private void assertTheRefusedMoveLeftNoTrace() throws Exception {
        await().until(() -> server.get("/api/health", null).status() == 200);
        await().until(() -> server.get(match.path(), null).status() == 200);
        assertThat(match.step(server)).isOne();

        await().until(() -> decision.answer(server, "2").status() != 503);
        assertThat(match.total(server)).isEqualTo(3);
        assertThat(database.steps(match)).isEqualTo(2);
        assertThat(database.matches()).isOne();
    }
}
