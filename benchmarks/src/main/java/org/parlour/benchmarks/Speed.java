package org.parlour.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.parlour.benchmarks.Programs.Simulated;

/** Prints the table of speeds, a row at a time. Its argument, if any, is the source of a bare loop to compare with. */
public final class Speed {
    private static final double SIMULATE_SECONDS = 18;
    private static final long MANY_GAMES = 10_000_000;

    private record Target(String game, String bareLoop, double ratio) {}

    private static final List<Target> TARGETS = List.of(
            new Target("connect-four", "connect-four", 0.5),
            new Target("snakes", "snakes", 0.3),
            new Target("acquire", "connect-four", 0.1),
            new Target("cards", "connect-four", 0.1));
    private static final double SEARCH_TARGET = 0.014;

    private Speed() {}

    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        Locale.setDefault(Locale.ROOT);
        double connectFour = args.length == 0 ? Double.NaN : Programs.bareLoop(Path.of(args[0]), "connect-four");
        double snakes = args.length == 0 ? Double.NaN : Programs.bareLoop(Path.of(args[0]), "snakes");
        System.out.printf(
                "Java %s, %d cores. Millions a second, and in brackets the ratio to the bare loop.%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors());
        if (args.length > 0) {
            System.out.printf("Bare loops: connect-four %.1f, snakes %.1f.%n", connectFour / 1e6, snakes / 1e6);
        }
        System.out.printf(
                "%n| Moves | JMH | `simulate --threads 1` | Target | Two threads to one |%n|---|---|---|---|---|%n");
        for (Target target : TARGETS) {
            playouts(target, target.bareLoop.equals("snakes") ? snakes : connectFour);
        }
        double search = best(jmh(new OptionsBuilder().include(Opening.class.getName())));
        System.out.printf("| `mcts:1000` iterations | %s | | %s | |%n", beside(search, connectFour), SEARCH_TARGET);

        Simulated many = Programs.simulate("snakes", MANY_GAMES, 2, "-Xmx64m");
        System.out.printf(
                "%n%,d games of snakes in a 64 MiB heap took %.1f s on two threads.%n", many.games(), many.seconds());
    }

    private static void playouts(Target target, double bare) throws IOException, InterruptedException, RunnerException {
        RunResult measured =
                jmh(new OptionsBuilder().include(Playouts.class.getName()).param("game", target.game));
        long games = Math.round(SIMULATE_SECONDS * measured.getPrimaryResult().getScore());
        Simulated one = Programs.simulate(target.game, games, 1, "");
        Simulated two = Programs.simulate(target.game, games, 2, "");
        System.out.printf(
                "| %s | %s | %s | %s | %.2f |%n",
                target.game,
                beside(best(measured), bare),
                beside(one.rate(), bare),
                target.ratio,
                two.rate() / one.rate());
    }

    private static RunResult jmh(ChainedOptionsBuilder options) throws RunnerException {
        return new Runner(options.verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle();
    }

    /** Work in a second of CPU time in the best iteration, which is how the bare loop measures itself. */
    private static double best(RunResult result) {
        List<IterationResult> iterations = new ArrayList<>();
        result.getBenchmarkResults().forEach(fork -> iterations.addAll(fork.getIterationResults()));
        return iterations.stream()
                .mapToDouble(iteration -> 1e9 * counter(iteration, "work") / counter(iteration, "cpuNanos"))
                .max()
                .orElseThrow();
    }

    private static double counter(IterationResult iteration, String name) {
        return Objects.requireNonNull(iteration.getSecondaryResults().get(name)).getScore();
    }

    private static String beside(double rate, double bare) {
        return String.format("%.3g", rate / 1e6) + (Double.isNaN(bare) ? "" : String.format(" (%.2g)", rate / bare));
    }
}
