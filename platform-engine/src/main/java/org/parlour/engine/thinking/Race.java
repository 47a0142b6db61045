package org.parlour.engine.thinking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.State;
import org.parlour.engine.playout.SeededDice;

/**
 * Compares a decision's moves in rounds, and drops those that fall clearly behind (Maron and Moore, 1997). In a round every move
 * meets the same deal and the same dice, so that luck cancels out of the comparison.
 */
final class Race<M extends Move> implements Search {
    static final int MOST_MOVES = 100;
    private static final int FEWEST_ROUNDS = 6;

    /** A move is dropped when it trails by so many standard errors. */
    private static final double CLEARLY = 2;

    /** Lets the priors decide between moves that always pay the same. */
    private static final double TIE_BREAK = 1e-6;

    /** Finds what one of the moves pays. */
    interface Trial<M extends Move> {
        /** It plays on the deal. */
        double playOut(State<M> deal, int move, Context chance);

        /** What the latest playout cost, in moves. */
        int length();
    }

    private final Trial<M> trial;
    private final Function<SeededDice, State<M>> dealer;
    private final double[] priors;
    private final SeededDice choices;

    /** Apart from the dice that choose moves, so that the same cards come whatever is played. */
    private final SeededDice chance = new SeededDice(0);

    private final long seed;
    private final List<Integer> running = new ArrayList<>();
    private final double[] latest;
    private final double[] sums;

    /** For each pair of moves, of the differences between their payoffs. */
    private final double[][] squares;

    private @Nullable State<M> deal;
    private double variance;
    private int rounds;
    private int place;

    /**
     * @param priors each move's head start, in variances of a payoff, so that noisy playouts need more rounds to overrule it
     * @param choices the dice with which the trial chooses moves
     */
    Race(Trial<M> trial, Function<SeededDice, State<M>> dealer, double[] priors, SeededDice choices) {
        this.trial = trial;
        this.dealer = dealer;
        this.priors = priors;
        this.choices = choices;
        this.seed = choices.below(Integer.MAX_VALUE);
        IntStream.range(0, priors.length).forEach(running::add);
        latest = new double[priors.length];
        sums = new double[priors.length];
        squares = new double[priors.length][priors.length];
    }

    @Override
    public int iterate() {
        if (deal == null || place == 0) {
            chance.restart(seed, -1L - rounds);
            deal = dealer.apply(chance);
        }
        choices.restart(seed, 2L * rounds);
        chance.restart(seed, 2L * rounds + 1);
        int move = running.get(place++);
        latest[move] = trial.playOut(place == running.size() ? deal : deal.copy(), move, chance);
        if (place == running.size()) {
            endRound();
        }
        return trial.length();
    }

    @Override
    public boolean isSettled() {
        return running.size() == 1;
    }

    @Override
    public int best() {
        return rounds > 0
                ? Collections.max(running, Comparator.comparingDouble(this::merit))
                : Collections.max(
                        running.subList(0, Math.max(1, place)),
                        Comparator.comparingDouble(move -> latest[move] + priors[move]));
    }

    private double merit(int move) {
        return sums[move] + (variance + TIE_BREAK) * priors[move];
    }

    private void endRound() {
        place = 0;
        rounds++;
        double spread = 0;
        for (int move : running) {
            sums[move] += latest[move];
            for (int other : running) {
                squares[move][other] += (latest[move] - latest[other]) * (latest[move] - latest[other]);
                spread += squares[move][other];
            }
        }
        variance = spread / Math.max(1, 2.0 * rounds * running.size() * (running.size() - 1));
        int leader = best();
        if (rounds >= FEWEST_ROUNDS) {
            running.removeIf(
                    move -> move != leader && merit(leader) - merit(move) > CLEARLY * Math.sqrt(squares[leader][move]));
        }
    }
}
