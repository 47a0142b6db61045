package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.Client.json;
import static org.parlour.server.TestServers.PAIR;
import static org.parlour.server.TestServers.metric;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.parlour.server.Client.Guest;
import org.parlour.server.games.Tally;
import org.parlour.server.games.Tally.Flaw;
import tools.jackson.databind.JsonNode;

class StreamsTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private final Client server = servers.start();

    @Test
    void thereIsOneEventOnConnectingAndOneAfterEachChange() throws IOException {
        Guest ann = server.create("{'game': 'tally', 'private': false, 'seats': [{'name': 'Ann'}, {}]}")
                .get(0);
        try (Listener listener = new Listener(ann)) {
            assertThat(listener.head).contains("Content-Type: text/event-stream", "X-Accel-Buffering: no");
            ann.post("/seats", "{'name': 'Bob'}").expect(201);
            ann.play("add");
            servers.time.pass(Duration.ofSeconds(10));

            assertThat(listener.next()).isEqualTo(json("{'version': 1, 'step': 0}"));
            assertThat(listener.next()).isEqualTo(json("{'version': 2, 'step': 0}"));
            assertThat(listener.next()).isEqualTo(json("{'version': 3, 'step': 1}"));
            assertThat(listener.line()).as("a heartbeat").isEqualTo(":");
        }
    }

    @Test
    void withATokenEachEventCarriesThatSeatsOwnMatch() throws IOException {
        var seats = server.create("{'game': 'whispers', 'seats': [{'name': 'Ann'}, {'name': 'Bob'}]}");
        try (Listener ann = new Listener(seats.get(0), true);
                Listener bob = new Listener(seats.get(1), true)) {
            assertThat(ann.next().get("match")).isEqualTo(seats.get(0).look());
            bob.next();

            JsonNode reply = seats.get(0).play("quince");

            JsonNode bobs = bob.next();
            assertThat(ann.next().get("match")).isEqualTo(reply);
            assertThat(bobs.get("match")).isEqualTo(seats.get(1).look());
            assertThat(bobs.toString()).startsWith("{\"version\":2,\"step\":1,").doesNotContain("whispers quince");
        }
        seats.get(0).holding("guess").get("/events").refusal(403, "forbidden");
    }

    @Test
    void aListenerThatHasGoneIsForgottenWithoutWaitingForAHeartbeat() throws IOException {
        try (Listener listener = new Listener(server.create(PAIR).get(0))) {
            listener.next();
            server.get("/api/matches/none/events").refusal(404, "unknown");
            assertThat(metric(server, "streams")).isEqualTo(1);
        }

        servers.await(() -> metric(server, "streams") == 0);
    }

    @Test
    void aListenerStillHearsAMatchThatHasLeftMemory() throws IOException {
        Guest ann = server.create(PAIR).get(0);
        try (Listener listener = new Listener(ann)) {
            listener.next();
            servers.time.skip(Duration.ofMinutes(10));
            assertThat(metric(server, "matches_loaded")).isZero();
            ann.play("add");

            assertThat(listener.next().path("step").asInt()).isEqualTo(1);
        }
    }

    @Test
    void stoppingEndsStreamsAndFinishesTheMoveInFlight() throws Exception {
        Tally game = new Tally(Flaw.HANGS, 1);
        servers.install(game);
        Guest ann = server.create(PAIR).get(0);
        try (Listener listener = new Listener(ann)) {
            listener.next();
            var move = CompletableFuture.supplyAsync(() -> ann.play("roll"));
            servers.await(() -> game.hanging.get() == 1);
            Thread stopping = new Thread(servers::stop);
            stopping.start();

            assertThat(listener.line()).isNull();
            game.release.release();
            assertThat(move.join().path("step").asInt()).isEqualTo(1);
            stopping.join();
        }
    }
}
