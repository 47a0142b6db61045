package org.parlour.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.parlour.engine.simulation.Distribution.Bin;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;

/** Prints how {@code mcts} fares against {@code random} in the named games, or in all. The figures are repeatable. */
public final class Strength {
    private static final long SEED = 1;
    private static final int BEST_BLOCKS_SCORE = 160;
    private static final int BASELINE_GAMES = 20_000;

    private record Trial(String game, int iterations, int games, Function<Results, String> verdict) {}

    private static final List<Trial> TRIALS = List.of(
            new Trial("tic-tac-toe", 5_000, 1_000, Strength::losses),
            new Trial("connect-four", 1_000, 1_000, Strength::wins),
            new Trial("blocks", 20_000, 100, Strength::bestScores),
            new Trial("acquire", 1_000, 100, Strength::wins),
            new Trial("cards", 1_000, 100, Strength::winsBesideRandom));

    private Strength() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        List<String> wanted =
                List.of(args).stream().map(id -> Games.named(id).info().id()).toList();
        System.out.printf("| Game | Bot | Games | Result (95%% interval) |%n|---|---|---|---|%n");
        for (Trial trial : TRIALS) {
            if (wanted.isEmpty() || wanted.contains(trial.game)) {
                String bot = "mcts:" + trial.iterations;
                String verdict = trial.verdict.apply(play(trial.game, bot, trial.games));
                System.out.printf("| %s | `%s` | %,d | %s |%n", trial.game, bot, trial.games, verdict);
            }
        }
    }

    private static Results play(String game, String bot, int games) {
        List<String> bots = new ArrayList<>(Games.randomBots(game));
        bots.set(0, bot);
        Results results = Simulation.of(Games.named(game), SEED, bots.toArray(String[]::new))
                .play(0, games);
        if (results.faults() + results.botFaults() + results.unfinished() > 0) {
            throw new IllegalStateException("Not every game of " + game + " was played out: see parlour simulate");
        }
        return results;
    }

    private static String wins(Results results) {
        return "wins " + share(results, results.bots().get(0).wins());
    }

    private static String losses(Results results) {
        return "loses " + share(results, results.bots().get(1).wins()) + "; " + wins(results);
    }

    private static String bestScores(Results results) {
        long best = results.bots().get(0).scores().bins().stream()
                .filter(bin -> bin.from() == BEST_BLOCKS_SCORE)
                .mapToLong(Bin::count)
                .sum();
        return "scores " + BEST_BLOCKS_SCORE + " in " + share(results, best);
    }

    private static String winsBesideRandom(Results results) {
        return wins(results) + "; `random` in its place " + wins(play("cards", "random", BASELINE_GAMES));
    }

    private static String share(Results results, long count) {
        Estimate share = results.share(count);
        return String.format("%.1f%% (%.1f to %.1f)", 100 * share.value(), 100 * share.low(), 100 * share.high());
    }
}
