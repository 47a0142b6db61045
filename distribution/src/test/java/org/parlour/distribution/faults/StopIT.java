package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Client;
import org.parlour.distribution.Server;

class StopIT extends ServerFixture {
    @Test
    void sigtermFinishesTheMoveInFlightEndsStreamsAndExits() throws Exception {
        Server server = serve("rules-seconds=120");
        RemoteMatch match = RemoteMatch.on(server);

        try (Socket events = match.listen(server)) {
            Client.readUntil(events, "}");
            var inFlight = match.decision(server).answerLater(server, "loop");
            awaitSomeoneAtTheGate();

            // Unlike Process.destroy(), this leaves its output open.
            server.process().toHandle().destroy();
            assertThat(Client.readUntil(events, "}")).doesNotContain("step");
            await().until(() -> takesNoMore(server));
            assertThat(inFlight).isNotDone();
            openTheGate();

            assertThat(inFlight.get().ok().get("step").asInt()).isOne();
        }
        await().until(() -> !server.process().isAlive());
        assertThat(server.log()).isEmpty();
        assertThat(database.steps(match)).isOne();
    }

    private static boolean takesNoMore(Server server) {
        try {
            return server.get("/api/games", null).status() == 503;
        } catch (UncheckedIOException refused) {
            return true;
        }
    }
}
