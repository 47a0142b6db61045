package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.Client.texts;
import static org.parlour.server.Site.PAIR;
import static org.parlour.server.Site.metric;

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
import tools.jackson.databind.JsonNode;

class SeveralServersTest {
    @RegisterExtension
    final Site site = new Site();

    private Client one;
    private Client other;

    private void startBoth(Databases kind) throws Exception {
        site.database = kind.fresh(site.folder);
        one = site.start();
        other = site.start();
    }

    @ParameterizedTest
    @EnumSource
    void anyServerAnswersAnyRequestAndOneOfTwoRivalMovesWins(Databases kind) throws Exception {
        startBoth(kind);
        Guest ann =
                one.create("{'game': 'tally', 'seats': [{'name': 'Ann'}, {}]}").get(0);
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
        site.stop();

        site.passUntil(() -> metric(other, "steps_total") == 2);

        assertThat(texts(ann.at(other).look())).contains("Ann runs out of time");
    }

    @Test
    void aFaultHoldsOnEveryServer() throws Exception {
        site.install(new Tally(Flaw.THROWS, 1));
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
            site.time.pass(Duration.ofSeconds(2));

            assertThat(listener.next().path("step").asInt()).isEqualTo(1);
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
            site.await(() -> ann.play("add").isObject() && listener.isReady());

            assertThat(listener.next().path("step").asInt()).isPositive();
        }
    }

    @ParameterizedTest
    @EnumSource
    void whileNothingCanBeWrittenMemoryDoesNotGetAheadAndNoTurnIsLost(Databases kind) throws Exception {
        site.database = kind.fresh(site.folder);
        Client server = site.start();
        Guest ann = server.create("{'game': 'tally', 'timer': 5, 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}")
                .get(0);
        String decision = ann.decision();
        Databases.execute(site.database, "ALTER TABLE pulse RENAME TO no_pulse");
        Databases.execute(site.database, "ALTER TABLE steps RENAME TO no_steps");

        Answer refused = ann.move(decision, "add");
        site.time.pass(Duration.ofSeconds(10));

        assertThat(refused.refusal(503, "unavailable")).doesNotContain("steps");
        assertThat(refused.header("Retry-After")).isNotEmpty();
        assertThat(ann.look().at("/view/total").asInt(-1)).isZero();
        assertThat(server.get("/api/health").expect(503).path("status").asString())
                .isEqualTo("unavailable");

        Databases.execute(site.database, "ALTER TABLE no_steps RENAME TO steps");
        Databases.execute(site.database, "ALTER TABLE no_pulse RENAME TO pulse");
        site.time.pass(Duration.ofSeconds(3));

        server.get("/api/health").expect(200);
        assertThat(texts(ann.move(decision, "add").expect(200))).containsExactly("The goal is 100", "Ann adds 1");
    }
}
