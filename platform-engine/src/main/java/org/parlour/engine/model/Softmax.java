package org.parlour.engine.model;

import org.parlour.api.Dice;

/** From log-odds to chances, and to a choice. */
public final class Softmax {
    private static final int STEPS = 1 << 30;

    private Softmax() {}

    /** A temperature below 1 favours the likeliest, and one above 1 evens the chances out. */
    public static double[] of(double[] logits, double temperature) {
        double highest = Double.NEGATIVE_INFINITY;
        for (double logit : logits) {
            highest = Math.max(highest, logit);
        }
        double[] chances = new double[logits.length];
        double sum = 0;
        for (int index = 0; index < chances.length; index++) {
            chances[index] = Math.exp((logits[index] - highest) / temperature);
            sum += chances[index];
        }
        for (int index = 0; index < chances.length; index++) {
            chances[index] /= sum;
        }
        return chances;
    }

    /** An index, by its chance. */
    public static int draw(double[] chances, Dice dice) {
        double left = fraction(dice);
        int index = 0;
        while (index < chances.length - 1 && left >= chances[index]) {
            left -= chances[index++];
        }
        return index;
    }

    /** From 0 up to 1. */
    public static double fraction(Dice dice) {
        return (double) dice.pick(STEPS, Integer::toString) / STEPS;
    }
}
