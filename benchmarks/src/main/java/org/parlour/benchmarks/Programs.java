package org.parlour.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The measurements that run as programs of their own. */
final class Programs {
    static final Path ROOT = Path.of(System.getProperty("parlour.root", "."));
    private static final String JAVA_HOME = System.getProperty("java.home");

    record Simulated(long games, long moves, double seconds) {
        double rate() {
            return moves / seconds;
        }
    }

    private Programs() {}

    /** Moves a second, which the program prints as its last line. */
    static double bareLoop(Path source, String game) throws IOException, InterruptedException {
        String java = Path.of(JAVA_HOME, "bin", "java").toString();
        List<String> lines = output(new ProcessBuilder(java, source.toString(), game))
                .lines()
                .toList();
        return Double.parseDouble(lines.get(lines.size() - 1));
    }

    /** Random games by the built {@code parlour simulate}. */
    static Simulated simulate(String game, long games, int threads, String javaOptions)
            throws IOException, InterruptedException {
        Path plugins = Files.createDirectories(ROOT.resolve("benchmarks/target/plugins"));
        Files.write(
                plugins.resolve("connect-four.jar"),
                Files.readAllBytes(ROOT.resolve("examples/connect-four/target/connect-four.jar")));
        ProcessBuilder command = parlour(
                "simulate",
                game,
                "--bots=" + String.join(",", Games.randomBots(game)),
                "--games=" + games,
                "--threads=" + threads,
                "--plugins=" + plugins,
                "--seed=1",
                "--json");
        command.environment().put("JAVA_OPTS", javaOptions);
        JsonNode json = JsonMapper.shared().readTree(output(command));
        return new Simulated(
                json.get("games").asLong(),
                json.get("moves").asLong(),
                json.get("seconds").asDouble());
    }

    /** How long the built {@code parlour list} takes, from its start to its end. */
    static double listSeconds() throws IOException, InterruptedException {
        long start = System.nanoTime();
        output(parlour("list"));
        return (System.nanoTime() - start) / 1e9;
    }

    private static ProcessBuilder parlour(String... arguments) {
        ProcessBuilder command = new ProcessBuilder(
                ROOT.resolve("distribution/target/parlour/bin/parlour").toString());
        command.command().addAll(List.of(arguments));
        command.environment().put("JAVA_HOME", JAVA_HOME);
        return command;
    }

    private static String output(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command.command() + " ended with status " + process.exitValue());
        }
        return output;
    }
}
