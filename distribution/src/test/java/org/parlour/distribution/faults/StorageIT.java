package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Server;
import org.parlour.server.cluster.Cluster;

class StorageIT extends Club {
    private Server server;
    private Match match;
    private Match.Decision decision;

    @Test
    void whilePostgresqlIsDownTheAnswerIs503AndThenServiceReturns() throws Exception {
        usePostgresql();
        startPlaying();

        try (Socket events = match.listen(server)) {
            assertThat(Server.readUntil(events, "}")).endsWith("\"step\":1}");
            Cluster.shared().crash();
            try {
                assertNothingCanBeWritten();
                server.get(match.path(), null).isRefusal(503, "unavailable");
            } finally {
                Cluster.shared().start();
            }

            assertTheRefusedMoveLeftNoTrace();
            assertThat(Server.readUntil(events, "}")).endsWith("\"step\":2}");
        }
    }

    @Test
    void aWriteThatFailsHalfWayLeavesNothing() throws Exception {
        usePostgresql();
        startPlaying();
        sql("ALTER TABLE steps ADD CONSTRAINT no_room CHECK (false) NOT VALID");

        decision.answer(server, "3").isRefusal(503, "unavailable");
        assertThat(match.step(server)).isOne();
        sql("ALTER TABLE steps DROP CONSTRAINT no_room");

        assertTheRefusedMoveLeftNoTrace();
    }

    @Test
    void whileSqliteIsLockedMatchesCanBeSeenButNotPlayed() throws Exception {
        startPlaying();

        try (Connection other = DriverManager.getConnection(database);
                Statement statement = other.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");
            assertNothingCanBeWritten();
            assertThat(match.total(server)).isOne();
        }

        assertTheRefusedMoveLeftNoTrace();
    }

    private void startPlaying() throws Exception {
        server = serve();
        match = Match.on(server).play(server, "1");
        decision = match.decision(server);
    }

    private void assertNothingCanBeWritten() {
        var move = decision.answerLater(server, "3");
        Match.order(server, Match.ANN_AND_BOB).isRefusal(503, "unavailable");
        move.join().isRefusal(503, "unavailable");
        await().until(() -> server.get("/api/health", null).status() == 503);
    }

    private void assertTheRefusedMoveLeftNoTrace() throws Exception {
        await().until(() -> server.get("/api/health", null).status() == 200);
        await().until(() -> server.get(match.path(), null).status() == 200);
        assertThat(match.step(server)).isOne();

        await().until(() -> decision.answer(server, "2").status() != 503);
        assertThat(match.total(server)).isEqualTo(3);
        assertThat(stored("SELECT COUNT(*) FROM steps")).isEqualTo(2);
        assertThat(stored("SELECT COUNT(*) FROM matches")).isOne();
    }
}
