package org.parlour.engine.model;

import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;

/**
 * What the end of a match is worth to a seat, mostly from -1 to 1. The margin of a score counts for more than the win, since it
 * says more about each move, and a learner that cannot win yet can still score.
 *
 * @param scale a usual size of {@link #margin}
 */
public record Utility(Info game, int players, double scale) {
    /** Below a draw, so that nobody learns to stall. */
    public static final double UNFINISHED = -0.5;

    private static final double MARGIN = 0.7;

    /** Whether there are no rivals. */
    public boolean isShared() {
        return players == 1 || game.isCooperative();
    }

    public double of(Outcome outcome, Seat seat) {
        double result = result(outcome, seat);
        if (outcome.score(seat).isEmpty()) {
            return result;
        }
        double margin = margin(outcome, seat) / scale;
        return (1 - MARGIN) * result + MARGIN * (isShared() ? margin : Math.tanh(margin));
    }

    /** 1 for a win and -1 for a loss. Rivals who only have scores win by leading. */
    public double result(Outcome outcome, Seat seat) {
        return outcome.result(seat)
                .map(end -> switch (end) {
                    case WIN -> 1.0;
                    case DRAW -> 0.0;
                    case LOSS -> -1.0;
                })
                .orElseGet(() -> isShared() ? 0 : Math.signum(margin(outcome, seat)));
    }

    /** The seat's lead over its best rival, or its score if it has no rival, or 0 in a game with no scores. */
    public double margin(Outcome outcome, Seat seat) {
        int teams = game.teams() == 0 ? players : game.teams();
        double rival = Double.NEGATIVE_INFINITY;
        // A loop, since a search asks at the end of every playout. Team mates sit alternately.
        for (int other = 0; other < players && !isShared(); other++) {
            if (other % teams != seat.index() % teams) {
                rival = Math.max(rival, outcome.score(Seat.of(other)).orElse(0));
            }
        }
        return outcome.score(seat).orElse(0) - (isShared() ? 0 : rival);
    }
}
