package org.parlour.host.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A small process of its own, which ends the bots' programs when Parlour is killed too abruptly to do so. It reads their ids
 * from a pipe, which the system closes however Parlour ends.
 */
final class OrphanKiller {
    private static @Nullable PrintStream pipe;

    private OrphanKiller() {}

    /** Runs in Parlour. It starts the killer first, if that is not running. */
    static synchronized Process startWatched(ProcessBuilder command) throws IOException {
        if (pipe == null || pipe.checkError()) {
            pipe = new PrintStream(startKiller().getOutputStream(), true, UTF_8);
        }
        Process program = command.start();
        pipe.println(program.pid());
        return program;
    }

    /** Ends a process with all that it has started. */
    static void kill(ProcessHandle process) {
        List<ProcessHandle> started = process.descendants().toList();
        process.destroyForcibly();
        started.forEach(ProcessHandle::destroyForcibly);
    }

    public static void main(String[] args) throws IOException {
        // A handle knows when its process began, so it never ends a later one that has the same id.
        List<ProcessHandle> programs = new ArrayList<>();
        BufferedReader ids = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String id = ids.readLine(); id != null; id = ids.readLine()) {
            programs.removeIf(program -> !program.isAlive());
            ProcessHandle.of(Long.parseLong(id)).ifPresent(programs::add);
        }
        programs.stream().filter(ProcessHandle::isAlive).forEach(OrphanKiller::kill);
    }

    private static Process startKiller() throws IOException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path jar = Path.of(URI.create(OrphanKiller.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        ProcessBuilder killer = new ProcessBuilder(
                java.toString(),
                "-Xint",
                "-Xmx16m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                jar.toString(),
                OrphanKiller.class.getName());
        // Options that are meant for Parlour, such as a debugger's port, would keep it from starting.
        killer.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return killer.redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }
}
