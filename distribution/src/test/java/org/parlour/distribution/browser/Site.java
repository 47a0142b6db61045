package org.parlour.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A running {@code parlour serve}, with a database and a plugins folder of its own. */
final class Site implements AutoCloseable {
    private final Path folder;
    private Process server;
    private URI address;

    Site(Path folder) throws IOException {
        this.folder = folder;
        Files.createDirectories(plugins());
        start(0);
    }

    Path plugins() {
        return folder.resolve("plugins");
    }

    String address() {
        return address.toString();
    }

    /** Starts it again where it was, after {@link #close}. */
    void restart() throws IOException {
        start(address.getPort());
    }

    private void start(int port) throws IOException {
        server = parlour(
                        "serve",
                        "--port",
                        port,
                        "--db",
                        folder.resolve("parlour.db"),
                        "--plugins",
                        plugins(),
                        "--lang",
                        "en")
                .process()
                .redirectError(folder.resolve("server.log").toFile())
                .start();
        String greeting = server.inputReader(StandardCharsets.UTF_8).readLine();
        assertThat(greeting).as(Files.readString(folder.resolve("server.log"))).contains("http://");
        address = URI.create(greeting.substring(greeting.indexOf("http://")));
    }

    @Override
    public void close() {
        server.destroyForcibly().onExit().join();
    }
}
