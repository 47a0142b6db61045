package org.parlour.distribution.frontends;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;

/** The server is killed in the middle of each test, which goes on while it is still starting again. */
@Tag("soak")
class KilledServerIT extends RemoteTableIT {
    private boolean restarting;

    @Override
    void disturb() {
        int port = server.address().getPort();
        server.kill();
        try {
            server = launch(port);
            restarting = true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @AfterEach
    void waitForTheServer() throws IOException {
        if (restarting) {
            restarting = false;
            server.ready();
        }
    }
}
