package org.parlour.server.match;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.engine.coordinator.Occupant;

/**
 * Who asks about a match, and how they want the answer.
 *
 * @param tokenHash none for a spectator
 * @param since the step after which they want events; the latest if there is none
 */
public record Viewer(@Nullable String tokenHash, Locale language, OptionalInt since) {
    /** Hashes are compared, so the time taken says nothing of any token. */
    Optional<Seat> seatIn(MatchState match) {
        List<Occupant> seats = match.seating().seats();
        for (int index = 0; tokenHash != null && index < seats.size(); index++) {
            if (tokenHash.equals(seats.get(index).tokenHash())) {
                return Optional.of(Seat.of(index));
            }
        }
        return Optional.empty();
    }
}
