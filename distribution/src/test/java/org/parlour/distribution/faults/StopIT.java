package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Server;

class StopIT extends Club {
    @Test
    void sigtermFinishesTheMoveInFlightEndsStreamsAndExits() throws Exception {
        Server server = serve("rules-seconds=120");
        Match match = Match.on(server);

        try (Socket events = match.listen(server)) {
            Server.readUntil(events, "}");
            var inFlight = match.decision(server).answerLater(server, "loop");
            awaitSomeoneAtTheGate();

            // Unlike Process.destroy(), this leaves its output open.
            server.process().toHandle().destroy();
            assertThat(Server.readUntil(events, "}")).doesNotContain("step");
            await().until(() -> takesNoMore(server));
            assertThat(inFlight).isNotDone();
            openTheGate();

            assertThat(inFlight.get().ok().get("step").asInt()).isOne();
        }
        await().until(() -> !server.process().isAlive());
        assertThat(server.log()).isEmpty();
        assertThat(storedSteps(match)).isOne();
    }

    private static boolean takesNoMore(Server server) {
        try {
            return server.get("/api/games", null).status() == 503;
        } catch (UncheckedIOException refused) {
            return true;
        }
    }
}
