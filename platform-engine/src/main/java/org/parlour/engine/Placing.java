package org.parlour.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/**
 * One player's part of an outcome, as a record keeps it. A game may have no results, or no scores.
 */
public record Placing(
        String player,
        int rank,
        Outcome.@Nullable Result result,
        @Nullable Integer score) {
    /** In seat order; none until the match is over. */
    public static List<Placing> of(Match match) {
        return match.phase()
                .outcome()
                .map(outcome -> of(match.players(), outcome))
                .orElse(List.of());
    }

    /** For the players, in seat order. */
    public static List<Placing> of(List<String> players, Outcome outcome) {
        List<Placing> placings = new ArrayList<>();
        for (Seat seat : Seats.all(players.size())) {
            OptionalInt score = outcome.score(seat);
            placings.add(new Placing(
                    players.get(seat.index()),
                    outcome.rank(seat),
                    outcome.result(seat).orElse(null),
                    score.isPresent() ? score.getAsInt() : null));
        }
        return placings;
    }
}
