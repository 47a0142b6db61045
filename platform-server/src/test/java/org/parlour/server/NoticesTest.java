package org.parlour.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.server.Client.Guest;
import org.parlour.server.push.PushService;
import org.parlour.server.push.PushService.Received;
import tools.jackson.databind.JsonNode;

class NoticesTest {
    @RegisterExtension
    final TestServers servers = new TestServers();

    @AutoClose
    PushService service;

    private Client server;
    private Guest ann;
    private Guest bob;

    @BeforeEach
    void bobWantsNoticesAndIsNotLooking() throws Exception {
        service = new PushService(servers.folder);
        servers.more = options -> options.pushServices(List.of(service.host()));
        server = servers.start();
        sit(TestServers.PAIR);
    }

    @Test
    void aTurnIsToldOnceInThePlayersLanguageAndSignedByTheServer() throws Exception {
        new Guest(bob.client().with("Origin", "https://games.example"), bob.id())
                .post("/subscribe?glance=true&lang=zh", service.subscription("phone"))
                .expect(200);

        ann.play("add");

        Received notice = awaitNotice(1);
        assertThat(notice.message().propertyNames()).containsExactly("match", "key", "title", "body");
        assertThat(notice.message().path("match").asString()).isEqualTo(bob.id());
        assertThat(notice.message().path("body").asString()).isEqualTo("Bob，轮到你了");
        assertThat(notice.headers().getFirst("Content-Encoding")).isEqualTo("aes128gcm");
        assertThat(notice.headers().getFirst("Topic")).matches("[\\w-]{32}").doesNotContain(bob.id());
        JsonNode claims = PushService.claims(
                notice, servers.start().get("/api/push").expect(200).path("key").asString());
        assertThat(claims.path("aud").asString()).isEqualTo("https://" + service.host());
        assertThat(claims.path("sub").asString()).isEqualTo("https://games.example");
        assertThat(ann.look().toString()).doesNotContain(service.host());
        assertNoMoreThan(1);
    }

    @Test
    void twoServersAndARestartSendOneForEachTurn() {
        Client second = servers.start();
        bob.look();
        ann.at(second).play("add");
        ann.look();
        servers.passUntil(() -> service.received.size() == 1);

        Client third = servers.restartAfter(Duration.ofSeconds(1));
        ann = ann.at(third);
        assertNoMoreThan(1);
        bob.at(third).play("add");
        ann.play("add");
        servers.stop();
        servers.restartAfter(Duration.ofMinutes(1));
        servers.passUntil(() -> service.received.size() == 2);

        assertThat(service.received)
                .extracting(notice -> notice.message().path("key"))
                .doesNotHaveDuplicates();
    }

    @Test
    void whoeverIsLookingIsNotToldUntilTheyLookAway() {
        bob.look();
        ann.play("add");
        servers.time.pass(Duration.ofSeconds(15));
        bob.look();
        assertNoMoreThan(0);

        bob.play("add");
        bob.post("/away", "{}").expect(200);
        ann.play("add");

        assertThat(body(1)).isEqualTo("Your turn, Bob");
    }

    @Test
    void aProposalTheEndAndARematchAreToldAndTheRematchKeepsTheSubscription() {
        ann.post("/proposals", "{'kind': 'end'}").expect(200);
        assertThat(body(1)).isEqualTo("Ann offers a draw");
        ann.post("/resign", "{}").expect(200);
        assertThat(body(2)).isEqualTo("The match is over");
        String next = ann.post("/rematch", "{}").expect(200).path("id").asString();
        assertThat(body(3)).isEqualTo("You are offered a rematch");

        bob.post("/rematch", "{}").expect(200);
        new Guest(bob.client(), next).play("add");
        new Guest(ann.client(), next).play("add");

        servers.passUntil(() -> service.received.size() == 4);
        assertThat(awaitNotice(4).message().path("match").asString()).isEqualTo(next);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'timer': 100", "'clock': {'seconds': 100}"})
    void timeThatIsAboutToRunOutIsTold(String pace) {
        sit("{" + pace + ", " + TestServers.PAIR.substring(1));
        ann.play("add");
        awaitNotice(1);

        servers.passUntil(() -> service.received.size() == 2 || ann.step() > 1);

        assertThat(body(2)).isEqualTo("Bob, your time is running out");
    }

    @ParameterizedTest
    @ValueSource(ints = {404, 410})
    void aSubscriptionThatIsGoneIsDropped(int status) {
        service.answers.add(status);
        ann.play("add");
        awaitNotice(1);

        ann.post("/resign", "{}").expect(200);

        assertNoMoreThan(1);
        assertThat(storedDevices()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {413, 307})
    void aNoticeThatIsRefusedOrRedirectedIsNotSentAgainButTheNextIs(int status) {
        service.answers.add(status);
        ann.play("add");
        awaitNotice(1);
        assertNoMoreThan(1);

        ann.post("/resign", "{}").expect(200);

        assertThat(awaitNotice(2).path()).isEqualTo("/phone");
    }

    @Test
    void aServiceThatAsksForTimeGetsIt() {
        service.answers.add(429);
        ann.play("add");
        servers.await(() -> service.received.size() == 1);
        String claimed = String.valueOf(servers.time.forOneServer().millis() + 120_000);
        servers.await(() -> storedDevices().contains(claimed));

        servers.time.pass(Duration.ofSeconds(115));
        ann.look();
        assertThat(service.received).hasSize(1);

        servers.passUntil(() -> service.received.size() == 2);
    }

    @Test
    void aServiceThatNeverAnswersDelaysNoMoveAndAnotherServerTriesAgain() {
        service.answers.add(0);
        ann.play("add");
        servers.await(() -> service.received.size() == 1);

        ann.post("/proposals", "{'kind': 'take-back'}").expect(200);
        bob.at(server).get("?glance=true").expect(200);
        servers.restartAfter(Duration.ofMinutes(1));

        servers.passUntil(() -> service.received.size() == 2);
    }

    @Test
    void aFreedSeatAndAnUnsubscribedBrowserLeaveNoAddressBehind() {
        bob.post("/unsubscribe", service.subscription("phone")).expect(200);
        Guest host = server.create("{'game': 'tally', 'private': false, 'seats': [{'name': 'Ann'}, {}, {}]}")
                .get(0);
        Guest guest = host.holding(
                host.post("/seats", "{'name': 'Cy'}").expect(201).path("token").asString());
        IntStream.range(0, 7)
                .forEach(device -> guest.post("/subscribe", service.subscription("tablet" + device))
                        .expect(200));
        assertThat(storedDevices()).contains("tablet2", "tablet6").doesNotContain("phone", "tablet1");

        host.post("/room", "{'action': 'free', 'player': 'Cy'}").expect(200);

        assertThat(storedDevices()).isEmpty();
    }

    @Test
    void aBadSubscriptionIsRefused() {
        String good = service.subscription("phone");

        bob.post("/subscribe", good.replace("https:", "http:")).refusal(422, "illegal");
        bob.post("/subscribe", good.replace("'p256dh': 'B", "'p256dh': '!")).refusal(400, "malformed");
        bob.post("/subscribe", service.subscription("x".repeat(2048))).refusal(413, "large");
        bob.post("/subscribe", "{'endpoint': 'https://" + service.host() + "'}").refusal(400, "malformed");
        bob.spectator().post("/subscribe", good).refusal(401, "unauthorized");
        bob.holding("wrong").post("/subscribe", good).refusal(403, "forbidden");
    }

    private void sit(String request) {
        List<Guest> seats = server.create(request);
        ann = seats.get(0);
        bob = seats.get(1);
        bob.post("/subscribe?glance=true", service.subscription("phone")).expect(200);
    }

    /** The clock stands still, so it is sent at once. This also waits until the service's answer is stored. */
    private Received awaitNotice(int number) {
        servers.await(() -> service.received.size() >= number);
        awaitStored();
        return service.received.get(number - 1);
    }

    private String body(int number) {
        return awaitNotice(number).message().path("body").asString();
    }

    /** Any request sends what is due, and marks that before it is answered. */
    private void assertNoMoreThan(int count) {
        awaitStored();
        servers.time.pass(Duration.ofMinutes(2));
        ann.look();
        awaitStored();
        assertThat(service.received).hasSize(count);
    }

    private void awaitStored() {
        servers.await(() -> !storedDevices().matches(".*\"attempts\":[1-9].*"));
    }

    private String storedDevices() {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + servers.database);
                Statement sql = database.createStatement();
                ResultSet row = sql.executeQuery("SELECT GROUP_CONCAT(devices, '') FROM matches")) {
            return row.getString(1);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }
}
