package org.parlour.examples.chess;

import org.jspecify.annotations.Nullable;

/**
 * A position and how the game came to it. It is immutable, so copies of a game share it.
 *
 * @param key of the position, for repetitions
 */
record Line(
        Position position,
        long key,
        @Nullable Ply last,
        @Nullable Line before) {
    static Line from(Position start) {
        return new Line(start, start.key(), null, null);
    }

    Line then(Ply ply) {
        Position next = position.after(ply);
        // No position from before a capture or a pawn move can come again.
        return new Line(next, next.key(), ply, next.quietPlies == 0 ? null : this);
    }

    /** How often the game has had this position. */
    int occurrences() {
        int count = 0;
        for (Line earlier = this; earlier != null; earlier = earlier.before) {
            count += earlier.key == key ? 1 : 0;
        }
        return count;
    }
}
