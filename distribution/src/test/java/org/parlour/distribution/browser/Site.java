package org.parlour.distribution.browser;

import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.parlour.distribution.Server;

/** A running {@code parlour serve}, with a database and a plugins folder of its own. */
final class Site implements AutoCloseable {
    private final Path folder;
    private Server server;

    Site(Path folder) throws IOException {
        this.folder = folder;
        Files.createDirectories(plugins());
        start(0);
    }

    Path plugins() {
        return folder.resolve("plugins");
    }

    Server server() {
        return server;
    }

    String address() {
        return server.address().toString();
    }

    /** Starts it again where it was, after {@link #close}. */
    void restart() throws IOException {
        start(server.address().getPort());
    }

    private void start(int port) throws IOException {
        var command = parlour("serve", "--port", port, "--plugins", plugins(), "--lang=en")
                .in(folder);
        server = Server.launch(command, folder.resolve("server.log")).ready();
    }

    @Override
    public void close() {
        server.kill();
    }
}
