package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Client;
import org.parlour.distribution.Server;

class TwoServersIT extends ServerFixture {
    @Test
    void ofTwoMovesForOneDecisionOneWinsAndRetriesPlayNothing() throws Exception {
        database = Database.postgresql();
        List<Server> servers = serveTwo();
        Server one = servers.get(0);
        Server other = servers.get(1);
        RemoteMatch match = RemoteMatch.on(one);
        List<String> winners = new ArrayList<>();

        for (int round = 1; round <= 30; round++) {
            // Both have the match in memory, and believe the decision open.
            RemoteMatch.Decision decision = match.decision(one);
            assertThat(match.decision(other)).isEqualTo(decision);
            var first = decision.answerLater(one, "1");
            var second = decision.answerLater(other, "2");
            assertThat(List.of(first.get().status(), second.get().status())).containsExactlyInAnyOrder(200, 409);

            boolean firstWon = first.get().status() == 200;
            winners.add(firstWon ? "1" : "2");
            var retry = decision.answer(firstWon ? other : one, firstWon ? "1" : "2");
            assertThat(retry.ok().get("step").asInt()).isEqualTo(round);
            decision.answer(firstWon ? one : other, firstWon ? "2" : "1").isRefusal(409, "stale");
        }
        RemoteMatch.Decision last = match.decision(one);
        var sent = last.answerLater(one, "end");
        var repeated = last.answerLater(other, "end");
        winners.add("end");

        assertThat(sent.get().ok().get("view")).isEqualTo(repeated.get().ok().get("view"));
        assertThat(match.record(other).findValuesAsString("move")).isEqualTo(winners);
        assertThat(database.timesTheSchemaWasCreated()).isOne();
    }

    @Test
    void aLostNotificationOnlyDelaysAnUpdate() throws Exception {
        database = Database.postgresqlThatLosesNotifications();
        List<Server> servers = serveTwo();
        RemoteMatch match = RemoteMatch.on(servers.get(0));

        try (Socket events = match.listen(servers.get(1))) {
            assertThat(Client.readUntil(events, "}")).endsWith("\"step\":0}");
            match.play(servers.get(0), "1");

            assertThat(Client.readUntil(events, "}")).endsWith("\"step\":1}");
            assertThat(database.lostNotifications()).isOne();
        }
    }
}
