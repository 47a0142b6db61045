package org.parlour.server.hall;

import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Who asks about a match, and how they want the answer.
 *
 * @param token none for a spectator
 * @param since the step after which they want events
 */
public record Visitor(@Nullable String token, Locale language, OptionalInt since) {
    @Override
    public String toString() {
        return token == null ? "a spectator" : "a player";
    }
}
