package org.parlour.benchmarks;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The points of many games, each from 0 to 1. */
record Score(double mean, double error, int games) {
    /** Plays the games on all cores. */
    static Score of(int games, IntToDoubleFunction game) {
        double[] points = IntStream.range(0, games).parallel().mapToDouble(game).toArray();
        double mean = Arrays.stream(points).average().orElseThrow();
        // Agresti and Coull's two imagined wins and losses keep a clean sweep from having no error.
        double centre = (mean * games + 2) / (games + 4);
        double squares = Arrays.stream(points)
                        .map(each -> (each - centre) * (each - centre))
                        .sum()
                + 2 * centre * centre
                + 2 * (1 - centre) * (1 - centre);
        return new Score(mean, Math.sqrt(squares) / (games + 4), games);
    }

    /** The same, where each figure was the mean of so many games. */
    Score times(int each) {
        return new Score(mean, error, games * each);
    }

    Score minus(Score other) {
        return new Score(mean - other.mean, Math.hypot(error, other.error), games + other.games);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.1f%% ± %.1f", 100 * mean, 196 * error);
    }
}
