package org.parlour.server.match;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.server.problem.Code;

/**
 * Who asks about a match, and how they want the answer.
 *
 * @param tokenHash none for a spectator
 * @param since the step after which they want events; the latest if there is none
 */
public record Viewer(@Nullable String tokenHash, Locale language, OptionalInt since) {
    Optional<Seat> seatIn(MatchState match) {
        return tokenHash == null ? Optional.empty() : match.credentials().seatOf(tokenHash);
    }

    Seat requireSeatIn(MatchState match) {
        return seatIn(match).orElseThrow(() -> Code.FORBIDDEN.because("token.wrong"));
    }
}
