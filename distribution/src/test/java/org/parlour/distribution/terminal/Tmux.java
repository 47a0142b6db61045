package org.parlour.distribution.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.parlour.distribution.Parlour;
import org.parlour.server.cluster.Programs;

/** Parlour in a real terminal of 80 by 24, on a tmux server of its own. */
final class Tmux implements AutoCloseable {
    private final Path folder;
    private final ProcessBuilder parlour;

    Tmux(Path folder, Object... args) throws IOException {
        Programs.require("tmux");
        this.folder = folder;
        this.parlour = Parlour.parlour(args)
                .in(folder)
                .env("XDG_STATE_HOME", folder.toString())
                .process();
        List<String> start = new ArrayList<>(List.of("new-session", "-d", "-x", "80", "-y", "24"));
        // The shell stays, so that what Parlour said last can be read.
        start.addAll(List.of("sh", "-c", "\"$@\"; echo \"exit status $?\"; read -r _", "sh"));
        start.addAll(parlour.command());
        run(start);
    }

    /** Presses keys, by tmux's names for them. Any other word is typed. */
    Tmux press(String... keys) throws IOException {
        run(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toList());
        return this;
    }

    /** Waits until the text is on the screen or in its scrollback, and gives all of both. */
    String shows(String text) {
        return await().atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .until(() -> run(List.of("capture-pane", "-p", "-S", "-")), containsString(text));
    }

    /** Waits for Parlour to end, since it may still write to the folder after its terminal has gone. */
    @Override
    public void close() throws IOException {
        long shell = Long.parseLong(
                run(List.of("display-message", "-p", "#{pane_pid}")).strip());
        List<ProcessHandle> running = ProcessHandle.of(shell).stream()
                .flatMap(ProcessHandle::descendants)
                .toList();
        run(List.of("kill-server"));
        // One that has ended but is not yet reaped counts as alive, but has no command.
        await().atMost(Duration.ofMinutes(1))
                .until(() -> running.stream()
                        .allMatch(process -> process.info().command().isEmpty()));
    }

    private String run(List<String> args) throws IOException {
        ProcessBuilder tmux = new ProcessBuilder("tmux", "-u", "-f", "/dev/null", "-S", "socket")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        tmux.command().addAll(args);
        tmux.environment().putAll(parlour.environment());
        return new String(tmux.start().getInputStream().readAllBytes(), UTF_8);
    }
}
