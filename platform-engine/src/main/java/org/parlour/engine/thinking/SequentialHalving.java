package org.parlour.engine.thinking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;

/**
 * Finds the few best of many moves by playouts (Karnin, Koren and Somekh, 2013). Each round plays out every move that is
 * left, twice as often as the last round did, and drops the worse half.
 *
 * @param <A> a move, or whatever else can be played out
 */
final class SequentialHalving<A> {
    private final ToDoubleFunction<A> playOut;
    private final BooleanSupplier mayGoOn;
    private final Map<A, DoubleSummaryStatistics> payoffs = new LinkedHashMap<>();

    SequentialHalving(ToDoubleFunction<A> playOut, BooleanSupplier mayGoOn) {
        this.playOut = playOut;
        this.mayGoOn = mayGoOn;
    }

    /** Plays it out once, and so enters it. */
    void play(A move) {
        payoffs.computeIfAbsent(move, any -> new DoubleSummaryStatistics()).accept(playOut.applyAsDouble(move));
    }

    /** So many of those that were entered, the best first. Of equals, the one that was entered first is better. */
    List<A> best(int count) {
        List<A> left = new ArrayList<>(payoffs.keySet());
        for (int times = 1; left.size() > count; times *= 2) {
            for (int played = 0; played < times * left.size() && mayGoOn.getAsBoolean(); played++) {
                play(left.get(played % left.size()));
            }
            left.sort(Comparator.comparingDouble(
                    move -> -Objects.requireNonNull(payoffs.get(move)).getAverage()));
            left = left.subList(0, Math.max(count, left.size() / 2));
        }
        return left;
    }
}
