package org.parlour.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.awaitility.Awaitility;

/** A {@code parlour serve} process. */
public final class Server implements Client, AutoCloseable {
    private final Process process;
    private final Path log;
    private URI address;

    private Server(Process process, Path log) {
        this.process = process;
        this.log = log;
    }

    /** Starts the command, with its errors going to the log. */
    public static Server launch(Parlour command, Path log) throws IOException {
        return new Server(command.process().redirectError(log.toFile()).start(), log);
    }

    /** Waits until it answers. */
    public Server ready() throws IOException {
        Awaitility.await()
                .atMost(TIMEOUT)
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(20))
                .until(() -> process.getInputStream().available() > 0 || !process.isAlive());
        String greeting = process.inputReader(UTF_8).readLine();
        assertThat(greeting).as(log()).contains("http://");
        address = URI.create(greeting.substring(greeting.indexOf("http://")));
        return this;
    }

    @Override
    public URI address() {
        return address;
    }

    @Override
    public void close() {
        kill();
    }

    public Process process() {
        return process;
    }

    /** Sends SIGKILL. For a process that ended long ago, onExit would wait for whichever has its id now. */
    public void kill() {
        if (process.isAlive()) {
            process.destroyForcibly().onExit().join();
        }
    }

    public String log() throws IOException {
        return Files.readString(log);
    }
}
