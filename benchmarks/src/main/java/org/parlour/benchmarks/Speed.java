package org.parlour.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Prints the table of speeds, a row at a time. Its argument, if any, is the source of other bare loops to compare with. */
public final class Speed {
    private static final int RUNS = 3;
    private static final long TRIAL_GAMES = 100_000;
    private static final long MANY_GAMES = 10_000_000;

    private Speed() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Locale.setDefault(Locale.ROOT);
        Path loops = args.length > 0
                ? Path.of(args[0])
                : Programs.ROOT.resolve("benchmarks/src/main/java/org/parlour/benchmarks/BareLoops.java");
        System.out.printf(
                "Java %s, %d cores. Millions of moves a second.%n%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors());
        System.out.printf(
                "| Game | Bare loop | `simulate --threads 1` | Ratio | Two threads to one |%n|---|---|---|---|---|%n");
        for (String game : List.of("connect-four", "snakes", "acquire", "cards")) {
            boolean small = game.equals("connect-four") || game.equals("snakes");
            Programs.Simulated trial = Programs.simulate(game, small ? MANY_GAMES / 2 : TRIAL_GAMES / 2, 1, "");
            long games = Math.round(BareLoops.RUN.toSeconds() * trial.games() / trial.seconds());
            double bare = 0;
            double one = 0;
            double two = 0;
            // A shared machine's speed comes and goes, so the three take turns, and each keeps its best.
            for (int run = 0; run < RUNS; run++) {
                bare = Math.max(bare, Programs.bareLoop(loops, small ? game : "connect-four"));
                one = Math.max(one, Programs.simulate(game, games, 1, "").rate());
                two = Math.max(two, Programs.simulate(game, 2 * games, 2, "").rate());
            }
            System.out.printf(
                    "| %s | %.3g | %.3g | %.2f | %.2f |%n", game, bare / 1e6, one / 1e6, one / bare, two / one);
        }
        Programs.Simulated many = Programs.simulate("snakes", MANY_GAMES, 2, "-Xmx64m");
        System.out.printf(
                "%n%,d games of snakes in a 64 MiB heap took %.1f s on two threads.%n", many.games(), many.seconds());
    }
}
