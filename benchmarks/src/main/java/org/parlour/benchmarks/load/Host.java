package org.parlour.benchmarks.load;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;

/** A server in a process of its own, on a free port of loopback. */
final class Host implements AutoCloseable {
    static final Path ROOT = Path.of(System.getProperty("parlour.root", "."));

    private final long startNanos = System.nanoTime();
    private final Process process;
    private final int port;

    /** The command's first line of output must end with its port. */
    private Host(ProcessBuilder command) throws IOException {
        process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        String greeting = process.inputReader(StandardCharsets.UTF_8).readLine();
        if (greeting == null) {
            throw new IOException(command.command() + " did not start");
        }
        port = Integer.parseInt(greeting.substring(greeting.lastIndexOf(':') + 1));
    }

    static Host parlour(Path database, Path plugins, String javaOptions) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                ROOT.resolve("distribution/target/parlour/bin/parlour").toString(),
                "serve",
                "--port=0",
                "--db=" + database,
                "--plugins=" + plugins,
                "--lang=en",
                "--no-rate-limit");
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().merge("JAVA_OPTS", "-Xmx512m " + javaOptions, (given, own) -> own + " " + given);
        return new Host(command);
    }

    static Host boardgameIo(Path script) throws IOException {
        ProcessBuilder command = new ProcessBuilder("node", script.toString());
        command.environment().put("NODE_ENV", "production");
        command.environment().remove("FLATFILE_DIR");
        return new Host(command);
    }

    Loop connect() throws IOException {
        return new Loop(port);
    }

    String address() {
        return "http://127.0.0.1:" + port;
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }

    /** Of all its threads, in the kernel too. */
    Duration cpu() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
