package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.InputException;
import org.parlour.server.Client.Guest;

class HostingTest {
    private static final String BOTS = "{'game': 'tally', 'options': {'goal': 1}, 'seats': [{'bot': 'random'}]}";
    private static final String ROOM = "{'game': 'tally', 'private': false, 'seats': [{'name': 'Ann'}, {}, {}]}";

    @RegisterExtension
    final TestServers servers = new TestServers();

    @Test
    void theMetricsHaveTheNamesTypesAndLabelsOfTheManual() {
        Client server = servers.start();
        server.create(TestServers.PAIR).get(0).play("add");
        server.get("/nowhere").refusal(404, "unknown");

        Client.Answer metrics = server.get("/metrics");

        assertThat(metrics.header("Content-Type")).isEqualTo("text/plain; version=0.0.4; charset=utf-8");
        assertThat(metrics.body().lines().filter(line -> line.startsWith("# TYPE ")))
                .containsExactlyInAnyOrder(
                        "# TYPE parlour_storage_up gauge",
                        "# TYPE parlour_stuck_threads gauge",
                        "# TYPE parlour_matches_loaded gauge",
                        "# TYPE parlour_streams gauge",
                        "# TYPE parlour_heap_used_bytes gauge",
                        "# TYPE parlour_steps_total counter",
                        "# TYPE parlour_commits_total counter",
                        "# TYPE parlour_errors_total counter");
        assertThat(metrics.body().lines())
                .contains(
                        "parlour_storage_up 1.0",
                        "parlour_steps_total 1.0",
                        "parlour_errors_total{code=\"unknown\"} 1.0",
                        "parlour_errors_total{code=\"stale\"} 0.0");
    }

    @Test
    void onlyWhatNobodyUsedIsDeletedByDefault() {
        Client server = servers.start();
        Guest bots = server.create(BOTS).get(0);
        Guest watched = server.create(BOTS).get(0);
        Guest empty = server.create(ROOM).get(0);
        Guest joined = server.create(ROOM).get(0);
        joined.post("/seats", "{'name': 'Bob'}").expect(201);
        Guest started = server.create(ROOM).get(0);
        started.post("/room", "{'action': 'start'}").expect(200);
        Guest played = server.create(TestServers.PAIR).get(0);
        played.post("/resign", "{}").expect(200);
        String rematch = played.post("/rematch", "{}").expect(200).path("id").asString();
        servers.passUntil(() -> bots.status().equals("over") && watched.status().equals("over"));
        Guest uploaded = server.guests(
                        server.postRaw("/api/records", bots.get("/record").body()))
                .get(0);

        watched.at(restartAfterDays(20)).look();
        Client later = restartAfterDays(20);

        Stream.of(bots, empty, new Guest(later, rematch))
                .forEach(gone -> gone.at(later).get("").refusal(404, "unknown"));
        watched.at(later).look();
        Client yearLater = restartAfterDays(365);
        watched.at(yearLater).get("").refusal(404, "unknown");
        Stream.of(joined, started, played, uploaded)
                .forEach(kept -> kept.at(yearLater).look());
        assertThat(played.at(yearLater)
                        .post("/rematch", "{}")
                        .expect(200)
                        .path("id")
                        .asString())
                .isEqualTo(rematch);
    }

    @Test
    void anEmptyRoomThatAnEarlierReleaseStoredIsKept() throws SQLException {
        Guest host = servers.start().create(ROOM).get(0);
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + servers.database);
                Statement sql = database.createStatement()) {
            sql.execute("UPDATE matches SET expires_at = 0");
        }

        host.at(restartAfterDays(1)).post("/chat", "{'text': 'anyone?'}").expect(200);

        host.at(restartAfterDays(365)).look();
    }

    @Test
    void behindATrustedProxyEachClientHasItsOwnRate() {
        servers.rateLimits = true;
        servers.more = options -> options.trustProxies(List.of("127.0.0.1", "10.0.0.0/8"));
        Client server = servers.start();

        useUpPins(server.with("X-Forwarded-For", "203.0.113.7"));

        for (String same : List.of("198.51.100.1, 203.0.113.7", "203.0.113.7:4711, 10.1.2.3", "::ffff:203.0.113.7")) {
            assertThat(guess(server.with("X-Forwarded-For", same))).as(same).isEqualTo(429);
        }
        for (String other : List.of("203.0.113.7, 198.51.100.1", "[2001:db8::1]:443", "unknown", "999.1.1.1", "")) {
            assertThat(guess(server.with("X-Forwarded-For", other))).as(other).isEqualTo(404);
        }
    }

    @Test
    void fromAnyOtherPeerTheHeaderMeansNothing() {
        servers.rateLimits = true;
        servers.more = options -> options.trustProxies(List.of("192.0.2.1"));
        Client server = servers.start();

        useUpPins(server.with("X-Forwarded-For", "203.0.113.7"));

        assertThat(guess(server.with("X-Forwarded-For", "198.51.100.1"))).isEqualTo(429);
    }

    @ParameterizedTest
    @ValueSource(strings = {"proxy.example", "10.0.0.0/99", "*", "", "1.2.3"})
    void whatIsNoProxysAddressIsRefused(String address) {
        assertThatThrownBy(() -> new ServerOptions().trustProxies(List.of(address)))
                .isInstanceOf(InputException.class);
    }

    private static void useUpPins(Client client) {
        assertThat(LongStream.range(0, Limit.PINS_A_MINUTE.most()).map(count -> guess(client)))
                .containsOnly(404L);
    }

    private static int guess(Client client) {
        return client.post("/api/matches/none/recover", "{'name': 'Ann', 'pin': 'secret'}")
                .status();
    }

    private Client restartAfterDays(int days) {
        Client server = servers.restartAfter(Duration.ofDays(days));
        servers.time.pass(Duration.ZERO);
        return server;
    }
}
