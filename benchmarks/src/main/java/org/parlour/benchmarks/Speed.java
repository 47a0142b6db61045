package org.parlour.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Prints the table of speeds, a row at a time. Its argument, if any, is the source of other bare loops to compare with. */
public final class Speed {
    private static final int RUNS = 3;
    private static final int LIST_RUNS = 25;
    private static final long TRIAL_GAMES = 100_000;
    private static final long MANY_GAMES = 10_000_000;

    private Speed() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Locale.setDefault(Locale.ROOT);
        Path loops = args.length > 0
                ? Path.of(args[0])
                : Programs.ROOT.resolve("benchmarks/src/main/java/org/parlour/benchmarks/BareLoops.java");
        System.out.printf(
                "Java %s, %d cores. Millions of moves a second, the median of %d runs.%n%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors(), RUNS);
        System.out.printf(
                "| Game | Bare loop | `simulate --threads 1` | Ratio | Two threads to one |%n|---|---|---|---|---|%n");
        for (String game : List.of("connect-four", "snakes", "acquire", "cards")) {
            boolean small = game.equals("connect-four") || game.equals("snakes");
            Programs.Simulated trial = Programs.simulate(game, small ? MANY_GAMES / 2 : TRIAL_GAMES / 2, 1, "");
            long games = Math.round(BareLoops.RUN.toSeconds() * trial.games() / trial.seconds());
            double[] loopRuns = new double[RUNS];
            double[] oneThreadRuns = new double[RUNS];
            double[] twoThreadRuns = new double[RUNS];
            // A shared machine's speed comes and goes, so the three take turns.
            for (int run = 0; run < RUNS; run++) {
                loopRuns[run] = Programs.bareLoop(loops, small ? game : "connect-four");
                oneThreadRuns[run] = Programs.simulate(game, games, 1, "").rate();
                twoThreadRuns[run] = Programs.simulate(game, 2 * games, 2, "").rate();
            }
            double bare = median(loopRuns);
            double one = median(oneThreadRuns);
            double two = median(twoThreadRuns);
            System.out.printf(
                    "| %s | %.3g | %.3g | %.3g | %.2f |%n", game, bare / 1e6, one / 1e6, one / bare, two / one);
        }
        Programs.Simulated many = Programs.simulate("snakes", MANY_GAMES, 2, "-Xmx64m");
        System.out.printf(
                "%n%,d games of snakes in a 64 MiB heap took %.1f s on two threads.%n", many.games(), many.seconds());
        double[] lists = new double[LIST_RUNS];
        for (int run = 0; run < LIST_RUNS; run++) {
            lists[run] = Programs.listSeconds();
        }
        System.out.printf("`parlour list` took %.2f s, the median of %d runs.%n", median(lists), LIST_RUNS);
    }

    /** Of an odd number of figures. */
    private static double median(double[] figures) {
        return DoubleStream.of(figures).sorted().toArray()[figures.length / 2];
    }
}
