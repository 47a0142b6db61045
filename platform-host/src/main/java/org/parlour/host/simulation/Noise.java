package org.parlour.host.simulation;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.numbers.gamma.InverseErfc;
import org.parlour.engine.simulation.Estimate;

/** Tells real differences from luck. Its tests hold however the figures are correlated, so they err towards "luck". */
final class Noise {
    private static final double RISK = 0.05;
    private static final double Z = quantile(RISK / 2);

    private Noise() {}

    /** The highest less the lowest. */
    static Estimate gap(List<Estimate> figures) {
        Comparator<Estimate> order = Comparator.comparingDouble(Estimate::value);
        return difference(Collections.max(figures, order), Collections.min(figures, order));
    }

    static Estimate difference(Estimate one, Estimate other) {
        double value = one.value() - other.value();
        double margin = margin(one) + margin(other);
        return new Estimate(value, value - margin, value + margin);
    }

    /** Whether any two of them differ by more than chance explains. */
    static boolean separates(List<Estimate> figures) {
        return isReal(gap(figures), pairs(figures.size()));
    }

    /** Whether a difference is more than chance explains, when it is one of so many that were looked at (Bonferroni). */
    static boolean isReal(Estimate difference, long comparisons) {
        return comparisons > 0
                && Math.abs(difference.value()) > margin(difference) / Z * quantile(RISK / 2 / comparisons);
    }

    static long pairs(int figures) {
        return figures * (figures - 1L) / 2;
    }

    /** The number that a standard normal exceeds with that probability. */
    static double quantile(double tail) {
        return Math.sqrt(2) * InverseErfc.value(2 * tail);
    }

    private static double margin(Estimate figure) {
        return (figure.high() - figure.low()) / 2;
    }
}
