package org.parlour.api.script;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Text;

/** Something that happens to the cards. What each viewer knows is worked out from these alone. */
sealed interface Change {
    /** What the viewer can tell of it. */
    default Change seenBy(int viewer) {
        return this;
    }

    /**
     * One card goes from one section to another, or is shown where it lies.
     *
     * @param from a section, or {@link #NEW}
     * @param taken its index there, {@link #SOME} or {@link #EACH}
     * @param put its index afterwards, or {@link #SOME}
     * @param card null for a viewer who does not see it
     * @param options what a new card that not everyone sees may be
     */
    record Transfer(
            int from, int taken, int to, int put, @Nullable Object card, long viewers, List<Object> options)
            implements Change {
        /** The card comes from outside the game. */
        static final int NEW = -1;

        /** The section is mixed, so nobody can tell which of its cards this is. */
        static final int SOME = -1;

        /** The section is mixed, and all its cards end up together in no order, so it does not matter which. */
        static final int EACH = -2;

        @Override
        public Transfer seenBy(int viewer) {
            return Viewers.include(viewers, viewer) ? this : showing(null);
        }

        Transfer showing(@Nullable Object face) {
            return new Transfer(from, taken, to, put, face, viewers, options);
        }
    }

    /** Everyone is told which of a section's cards, by index, are among these faces. */
    record Hint(int section, Text label, List<Object> faces, List<Integer> matches) implements Change {}

    /** The cards that were {@linkplain Store#ASIDE put aside} have left the game. */
    record Cleared() implements Change {}
}
