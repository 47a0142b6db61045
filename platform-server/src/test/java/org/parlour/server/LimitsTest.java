package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.server.Client.json;
import static org.parlour.server.TestServers.PAIR;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.parlour.server.Client.Answer;
import org.parlour.server.Client.Guest;

class LimitsTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    private Client limited() {
        servers.rateLimits = true;
        return servers.start();
    }

    @Test
    void aBodyPastTheLimitIsRefusedWhetherOrNotItsLengthIsGiven() {
        Client server = servers.start();
        String request = json(PAIR).toString();
        String full = request + " ".repeat(64 * 1024 - request.length());
        byte[] over = (full + " ").getBytes(StandardCharsets.UTF_8);

        server.postRaw("/api/matches", full).expect(201);
        assertThat(server.send("POST", "/api/matches", BodyPublishers.ofByteArray(over))
                        .refusal(413, "large"))
                .contains("too many bytes. The limit is 65,536.");
        server.send("POST", "/api/matches", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(over)))
                .refusal(413, "large");
    }

    @Test
    void anUploadIsBoundedInBytesAndInValuesAndGivesItsRoomBack() {
        Client server = servers.start();
        String record = "{\"game\": \"tally\", \"players\": [\"Ann\"], \"notes\": [";

        assertThat(server.postRaw("/api/records", record + "]}" + " ".repeat(8 << 20))
                        .refusal(413, "large"))
                .contains("too many bytes. The limit is 8,388,608.");
        assertThat(server.postRaw("/api/records", record + "{},".repeat(2_000_000) + "{}]}")
                        .refusal(413, "large"))
                .contains("too many values. The limit is 700,000.");
        server.postRaw("/api/records?record=2", "{broken\n" + record + "{},".repeat(2_000_000) + "{}]}")
                .refusal(413, "large");
        for (int again = 0; again < 3; again++) {
            server.postRaw("/api/records", record + "]}" + " ".repeat(7 << 20)).expect(201);
        }
    }

    @Test
    void longMovesOptionsAndHeadersAndDeepJsonAreRefusedByName() {
        Client server = servers.start();
        Guest ann = server.create(PAIR).get(0);

        assertThat(ann.move(ann.decision(), "a".repeat(1025)).refusal(413, "large"))
                .contains("too many characters. The limit is 1,024.");
        assertThat(server.post(
                                "/api/matches",
                                "{'game': 'tally', 'seats': [{}], 'options': {'goal': '" + "1".repeat(8193) + "'}}")
                        .refusal(422, "setup"))
                .contains("too many characters. The limit is 8,192.");
        assertThat(server.postRaw("/api/matches", "{\"a\":" + "[".repeat(64) + "]".repeat(64) + "}")
                        .refusal(400, "malformed"))
                .contains("The limit is 64.");
        assertThat(server.with("Cookie", "a".repeat(9000)).get("/").refusal(431, "large"))
                .contains("8,192");
    }

    @Test
    void anAddressHasSoManyRequestsASecond() {
        Client server = limited();
        IntStream.range(0, 300).forEach(request -> server.get("/api/health").expect(200));

        Answer refused = server.with("X-Forwarded-For", "192.0.2.1").get("/api/health");
        assertThat(refused.refusal(429, "many")).contains("a second from this address. The limit is 300.");
        assertThat(refused.header("Retry-After")).isEqualTo("1");
        servers.time.pass(Duration.ofMillis(10));
        server.get("/api/health").expect(200);
    }

    @Test
    void anAddressHasSoManyNewMatchesAMinute() {
        Client server = limited();
        IntStream.range(0, 120).forEach(match -> server.create(PAIR));

        assertThat(server.post("/api/matches", PAIR).refusal(429, "many"))
                .contains("a minute from this address. The limit is 120.");
        server.post("/api/records", "{'game': 'tally', 'players': ['Ann']}").refusal(429, "many");
        servers.time.pass(Duration.ofMillis(500));
        server.create(PAIR);
    }

    @Test
    void aTokenHasABurstOfMovesAndHoldsUpNoOther() {
        var seats = limited().create(PAIR);
        String decision = seats.get(0).decision();
        IntStream.range(0, 200)
                .forEach(move -> seats.get(0).move(decision, "add").expect(200));

        assertThat(seats.get(0).move(decision, "add").refusal(429, "many")).contains("for this seat. The limit is 50.");
        seats.get(1).play("add");
        servers.time.pass(Duration.ofMillis(20));
        seats.get(0).play("add");
    }

    @Test
    void anAddressHasSoManyStreamsAndTheyHoldUpNoMove() throws IOException {
        Guest ann = limited().create(PAIR).get(0);
        List<Listener> listeners = new ArrayList<>();
        try {
            while (listeners.size() < 500) {
                listeners.add(new Listener(ann));
                servers.time.pass(Duration.ofMillis(4));
            }

            assertThat(ann.get("/events").refusal(429, "many"))
                    .contains("streams from this address. The limit is 500.");
            ann.play("add");
            for (Listener listener : listeners) {
                assertThat(List.of(listener.next(), listener.next()))
                        .extracting(event -> event.path("step").asInt())
                        .containsExactly(0, 1);
            }
        } finally {
            for (Listener listener : listeners) {
                listener.close();
            }
        }
    }

    @Test
    void withoutRateLimitsNothingIsCounted() {
        Client server = servers.start();

        assertThat(IntStream.range(0, 310)
                        .map(request -> server.get("/api/health").status()))
                .containsOnly(200);
    }
}
