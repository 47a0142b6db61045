package org.parlour.engine.model;

import java.util.List;
import java.util.OptionalInt;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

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
        List<Seats> teams = game.seatsOfTeams(players);
        Seats allies = teams.isEmpty() ? Seats.of(seat) : teams.get(seat.index() % teams.size());
        OptionalInt rival = Seats.all(players).toList().stream()
                .filter(other -> !isShared() && !allies.contains(other))
                .mapToInt(other -> outcome.score(other).orElse(0))
                .max();
        return (double) outcome.score(seat).orElse(0) - rival.orElse(0);
    }
}
