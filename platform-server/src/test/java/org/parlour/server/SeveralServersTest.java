package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.Client.texts;
import static org.parlour.server.TestServers.PAIR;
import static org.parlour.server.TestServers.metric;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.parlour.server.Client.Answer;
import org.parlour.server.Client.Guest;
import org.parlour.server.games.Tally;
import org.parlour.server.games.Tally.Flaw;
import org.parlour.server.store.Databases;
import org.parlour.server.store.OverdueMatches;
import tools.jackson.databind.JsonNode;

class SeveralServersTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private Client one;
    private Client other;

    private void startBoth(Databases kind) throws Exception {
        servers.database = kind.fresh(servers.folder);
        one = servers.start();
        other = servers.start();
    }

    @ParameterizedTest
    @EnumSource
    void anyServerAnswersAnyRequestAndOneOfTwoRivalMovesWins(Databases kind) throws Exception {
        startBoth(kind);
        Guest ann = one.create("{'game': 'tally', 'private': false, 'seats': [{'name': 'Ann'}, {}]}")
                .get(0);
        Guest bob = ann.holding(ann.at(other)
                .post("/seats", "{'name': 'Bob'}")
                .expect(201)
                .path("token")
                .asString());

        for (int step = 1; step <= 10; step++) {
            Guest mover = step % 2 == 1 ? ann : bob;
            String decision = mover.at(step % 3 == 0 ? one : other).decision();
            var adding = CompletableFuture.supplyAsync(
                    () -> mover.at(one).move(decision, "add").status());
            int rolled = mover.at(other).move(decision, "roll").status();

            assertThat(List.of(adding.join(), rolled)).containsExactlyInAnyOrder(200, 409);
            JsonNode retried = rolled == 200
                    ? mover.at(one).move(decision, "roll").expect(200)
                    : mover.at(other).move(decision, "add").expect(200);
            assertThat(retried.path("step").asInt()).isEqualTo(step);
        }
        assertThat(ann.at(one).look()).isEqualTo(ann.at(other).look());
    }

    @ParameterizedTest
    @EnumSource
    void aMoveThatOnlyAStaleServerWouldAllowIsNotPlayed(Databases kind) throws Exception {
        startBoth(kind);
        Guest ann = one.create(PAIR).get(0);
        String decision = ann.decision();
        ann.at(other).play("add");

        ann.move(decision, "fly").refusal(409, "stale");
        assertThat(ann.look().at("/view/total").asInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void whenAServerStopsAnotherPlaysItsBotsAndTimers(Databases kind) throws Exception {
        startBoth(kind);
        Guest ann = one.create("{'game': 'tally', 'timer': 20, 'seats': [{'bot': 'random'}, {'name': 'Ann'}]}")
                .get(1);
        servers.stop();

        servers.passUntil(() -> metric(other, "steps_total") == 2);

        assertThat(texts(ann.at(other).look())).contains("Ann runs out of time");
    }

    /** The others have no journal, so no server can do anything for them. */
    @ParameterizedTest
    @EnumSource
    void matchesThatStayOverdueDoNotKeepAnotherFromBeingTakenOver(Databases kind) throws Exception {
        startBoth(kind);
        Databases.execute(servers.database, """
                WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
                INSERT INTO matches (id, version, changed_at, due_at) SELECT 'stuck' || n, 1, 0, 1 FROM numbers
                """.formatted(OverdueMatches.PAGE_SIZE));
        Guest ann = one.create("{'game': 'tally', 'seats': [{'bot': 'random'}, {'name': 'Ann'}]}")
                .get(1);
        servers.stop();

        servers.passUntil(() -> metric(other, "steps_total") == 1);

        assertThat(ann.at(other).step()).isOne();
        assertThat(Databases.number(servers.database, "SELECT COUNT(*) FROM matches WHERE due_at = 1"))
                .isEqualTo(OverdueMatches.PAGE_SIZE);
    }

    /** A failover is played by deleting the last commit. The first server still has it in memory. */
    @ParameterizedTest
    @EnumSource
    void aServerThatRemembersALostCommitFollowsTheHistoryThatStands(Databases kind) throws Exception {
        startBoth(kind);
        var seats = one.create(PAIR);
        Guest ann = seats.get(0);
        for (int movesSince = 1; movesSince <= 2; movesSince++) {
            Guest mover = seats.get(ann.step() % 2);
            mover.play("add");
            Databases.execute(servers.database, "DELETE FROM journal WHERE sequence = (SELECT version FROM matches)");
            Databases.execute(
                    servers.database,
                    "UPDATE matches SET version = version - 1, nonce = (SELECT nonce FROM journal WHERE sequence = version - 1)");
            JsonNode standing = null;
            for (int move = 0; move < movesSince; move++) {
                standing = seats.get(ann.at(other).step() % 2).at(other).play("roll");
            }
            Guest next = seats.get(standing.path("step").asInt() % 2);

            JsonNode after = next.move(next.at(other).decision(), "add").expect(200);

            assertThat(after.at("/view/total").asInt())
                    .isEqualTo(standing.at("/view/total").asInt() + 1);
            assertThat(after).isEqualTo(next.at(other).look());
        }
    }

    @Test
    void aFaultHoldsOnEveryServer() throws Exception {
        servers.install(new Tally(Flaw.THROWS, 1));
        startBoth(Databases.SQLITE);
        Guest ann = one.create(PAIR).get(0);
        ann.move(ann.decision(), "roll").refusal(409, "suspended");

        assertThat(ann.at(other).status()).isEqualTo("suspended");
    }

    @Test
    void aListenerHearsOfAnotherServersMoveThoughNobodyNotifies() throws Exception {
        startBoth(Databases.SQLITE);
        Guest ann = one.create(PAIR).get(0);
        try (Listener listener = new Listener(ann.at(other))) {
            listener.next();
            ann.play("add");
            servers.time.pass(Duration.ofSeconds(2));

            assertThat(listener.next().path("step").asInt()).isEqualTo(1);
        }
    }

    @Test
    void aPlayersStreamOnAnotherServerCarriesTheirMatch() throws Exception {
        startBoth(Databases.SQLITE);
        var seats = one.create(PAIR);
        try (Listener listener = new Listener(seats.get(1).at(other), true)) {
            listener.next();

            seats.get(0).play("roll");
            servers.time.pass(Duration.ofSeconds(2));

            assertThat(listener.next().get("match")).isEqualTo(seats.get(1).look());
        }
    }

    /** The clock stands still, so no poll can be what tells the listener. */
    @Test
    void postgresqlWakesAnotherServersListener() throws Exception {
        startBoth(Databases.POSTGRESQL);
        Guest ann = one.create("{'game': 'tally', 'options': {'goal': 1000000}, 'seats': [{'name': 'Ann'}]}")
                .get(0);
        try (Listener listener = new Listener(ann.at(other))) {
            listener.next();
            servers.await(() -> ann.play("add").isObject() && listener.isReady());

            assertThat(listener.next().path("step").asInt()).isPositive();
        }
    }

    @ParameterizedTest
    @EnumSource
    void whileNothingCanBeWrittenMemoryDoesNotGetAheadAndNoTurnIsLost(Databases kind) throws Exception {
        servers.database = kind.fresh(servers.folder);
        Client server = servers.start();
        Guest ann = server.create("{'game': 'tally', 'timer': 5, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}")
                .get(0);
        String decision = ann.decision();
        Databases.execute(servers.database, "ALTER TABLE pulse RENAME TO no_pulse");
        Databases.execute(servers.database, "CREATE UNIQUE INDEX one_entry ON journal (match_number)");

        Answer refused = ann.move(decision, "add");
        servers.time.pass(Duration.ofSeconds(10));

        assertThat(refused.refusal(503, "unavailable")).doesNotContain("journal");
        assertThat(refused.header("Retry-After")).isNotEmpty();
        assertThat(ann.look().at("/view/total").asInt(-1)).isZero();
        assertThat(server.get("/api/health").expect(503).path("status").asString())
                .isEqualTo("unavailable");

        Databases.execute(servers.database, "DROP INDEX one_entry");
        Databases.execute(servers.database, "ALTER TABLE no_pulse RENAME TO pulse");
        servers.time.pass(Duration.ofSeconds(3));

        server.get("/api/health").expect(200);
        assertThat(texts(ann.move(decision, "add").expect(200))).containsExactly("The goal is 100", "Ann adds 1");
    }
}
