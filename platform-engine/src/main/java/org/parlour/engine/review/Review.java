package org.parlour.engine.review;

import java.util.List;
import org.parlour.api.Move;
import org.parlour.api.Seat;

/**
 * What the bots make of a match. Steps count from 1.
 *
 * @param chances each seat's chance to win, before the first step and after each
 * @param mistakes each person's worst, the worst first
 * @param luck the draws and rolls that mattered most, the greatest first
 */
public record Review(List<List<Double>> chances, List<Mistake> mistakes, List<Luck> luck) {
    /**
     * A decision that its seat could have made better, with what it knew.
     *
     * @param lost chance to win, from 0 to 1
     */
    public record Mistake(int step, Seat seat, Move move, Move better, double lost) {}

    /**
     * What chance did in a step, beyond what could be expected of its move.
     *
     * @param change in the mover's chance to win, from -1 to 1
     */
    public record Luck(int step, Seat seat, double change) {}
}
