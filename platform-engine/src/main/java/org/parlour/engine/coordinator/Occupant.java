package org.parlour.engine.coordinator;

import org.jspecify.annotations.Nullable;

/**
 * Who is in a seat.
 *
 * @param name none while the seat is open
 * @param bot the kind of bot that decides for the seat
 * @param tokenHash by which a server knows the person who sat down
 */
public record Occupant(
        @Nullable String name,
        @Nullable String bot,
        @Nullable String tokenHash) {
    /** An open seat. */
    public static final Occupant NOBODY = new Occupant(null, null, null);

    /** Whether a guest may take the seat. */
    public boolean vacant() {
        return name == null && bot == null;
    }

    boolean hasPerson() {
        return name != null && bot == null;
    }

    /** Whether a bot has the seat, and does not only stand in for a person. */
    boolean isBotsOwn() {
        return bot != null && tokenHash == null;
    }

    /** The same seat with a kind of bot deciding for it, or none. */
    Occupant playedBy(@Nullable String kind) {
        return new Occupant(name, kind, tokenHash);
    }
}
