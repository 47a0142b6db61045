package org.parlour.engine.thinking;

import java.util.Arrays;
import java.util.Optional;
import org.parlour.api.Evaluable;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Outcome.Result;
import org.parlour.api.Seat;
import org.parlour.engine.model.Utility;

/** What the end of the latest playout is worth to each seat, and how widely that has varied. */
final class Payoffs {
    private static final double DRAW = 0.5;
    /** What the best of the losers gets, at most. */
    private static final double CONSOLATION = 0.5;
    /** A distant end counts for up to this much less, so that a bot takes a win now and puts off a loss. */
    private static final double IMPATIENCE = 0.1;

    private static final double DISTANT_MOVES = 30;
    /** More than any score, where there are no rivals and both a win and a score. */
    private static final double SOLO_WIN = 0x1p32;

    private final Utility utility;
    private final double[] payoffs;
    private double lowest = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;
    private double unfinished = DRAW;
    private Evaluable estimator = seat -> DRAW;

    Payoffs(Info game, int players) {
        utility = new Utility(game, players, 1);
        payoffs = new double[players];
    }

    double of(int seat) {
        if (Double.isNaN(payoffs[seat])) {
            payoffs[seat] = DRAW + (estimator.evaluate(Seat.of(seat)) - DRAW) * (1 - IMPATIENCE);
        }
        return payoffs[seat];
    }

    /** The scale of the payoffs: 1 for wins and losses, and the range seen so far for scores. */
    double spread() {
        return Math.max(1, highest - lowest);
    }

    /** Takes the end of a playout of so many moves. One that was cut short is a draw, or the lowest score so far. */
    void settle(Optional<Outcome> ending, int moves) {
        if (ending.isEmpty()) {
            Arrays.fill(payoffs, unfinished);
            return;
        }
        Outcome outcome = ending.get();
        boolean forPoints = outcome.score(Seat.FIRST).isPresent()
                && (utility.isShared() || outcome.result(Seat.FIRST).isEmpty());
        double weight = 1 - IMPATIENCE * moves / (moves + DISTANT_MOVES);
        for (int index = 0; index < payoffs.length; index++) {
            Seat seat = Seat.of(index);
            payoffs[index] = forPoints ? points(outcome, seat) : DRAW + (standing(outcome, seat) - DRAW) * weight;
        }
        if (forPoints) {
            for (double payoff : payoffs) {
                lowest = Math.min(lowest, payoff);
                highest = Math.max(highest, payoff);
            }
            unfinished = lowest;
        }
    }

    /** Takes an estimate of a playout that was cut short. It is worked out only for the seats that are asked about. */
    void estimate(Evaluable chances) {
        estimator = chances;
        Arrays.fill(payoffs, Double.NaN);
    }

    private double standing(Outcome outcome, Seat seat) {
        return switch (outcome.result(seat).orElse(Result.DRAW)) {
            case WIN -> 1;
            case DRAW -> DRAW;
            case LOSS -> payoffs.length > 2 ? CONSOLATION * seatsBelow(outcome, seat) / (payoffs.length - 1) : 0;
        };
    }

    private int seatsBelow(Outcome outcome, Seat seat) {
        int rank = outcome.rank(seat);
        int below = 0;
        for (int other = 0; other < payoffs.length; other++) {
            below += outcome.rank(Seat.of(other)) > rank ? 1 : 0;
        }
        return below;
    }

    private double points(Outcome outcome, Seat seat) {
        return utility.margin(outcome, seat) + (utility.isShared() ? SOLO_WIN * (standing(outcome, seat) - DRAW) : 0);
    }
}
