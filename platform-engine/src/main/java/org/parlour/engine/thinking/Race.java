package org.parlour.engine.thinking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.playout.SeededDice;

/**
 * Compares a decision's moves in rounds, and drops those that fall clearly behind. In a round every move meets the same deal and
 * the same dice, so that luck cancels out of the comparison.
 */
final class Race<M extends Move> {
    static final int MOST_MOVES = 100;
    private static final int FEWEST_ROUNDS = 6;
    /** A move is dropped when it trails by so many standard errors. */
    private static final double CLEARLY = 2;

    /** Apart from the dice that choose moves, so that the same cards come whatever is played. */
    final SeededDice chance = new SeededDice(0);

    private final SeededDice choices;
    private final State<M> sample;
    private final Seat us;
    private final long seed;
    private final List<Integer> running = new ArrayList<>();
    private final double[] latest;
    private final double[] sums;
    /** For each pair of moves, of the differences between their payoffs. */
    private final double[][] squares;

    private int rounds;
    private int place;

    /** Begins with one of the decision's samples, and deals its secrets again for each round. */
    Race(int moves, State<M> sample, Seat us, SeededDice choices) {
        this.sample = sample;
        this.us = us;
        this.choices = choices;
        this.seed = choices.below(Integer.MAX_VALUE);
        IntStream.range(0, moves).forEach(running::add);
        latest = new double[moves];
        sums = new double[moves];
        squares = new double[moves][moves];
    }

    /** This round's deal, with the dice set back to this round's start. */
    State<M> deal() {
        choices.restart(seed, 2L * rounds);
        chance.restart(seed, 2L * rounds + 1);
        return sample.resample(us, chance);
    }

    int next() {
        return running.get(place);
    }

    /** Takes what the {@link #next} move paid. */
    void learn(double payoff) {
        latest[running.get(place++)] = payoff;
        if (place == running.size()) {
            endRound();
        }
    }

    int leader() {
        double[] merits = rounds == 0 ? latest : sums;
        return Collections.max(
                rounds == 0 ? running.subList(0, Math.max(1, place)) : running,
                Comparator.comparingDouble(move -> merits[move]));
    }

    private void endRound() {
        place = 0;
        rounds++;
        for (int move : running) {
            sums[move] += latest[move];
            for (int other : running) {
                squares[move][other] += (latest[move] - latest[other]) * (latest[move] - latest[other]);
            }
        }
        int leader = leader();
        if (rounds >= FEWEST_ROUNDS) {
            running.removeIf(move -> sums[leader] - sums[move] > CLEARLY * Math.sqrt(squares[leader][move]));
        }
    }
}
