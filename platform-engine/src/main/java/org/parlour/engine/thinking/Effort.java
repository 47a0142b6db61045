package org.parlour.engine.thinking;

import java.time.Duration;

/**
 * How far a search goes.
 *
 * @param iterations of a tree search
 * @param moves that those may play in all, so that long playouts make for fewer of them
 * @param plies how deep alpha-beta looks, or {@link #PLAIN}
 * @param perPair iterations for each pair of moves, in an {@linkplain #among evaluated game with secrets}
 */
record Effort(Duration time, int iterations, long moves, int plies, int perPair) {
    /** Well inside the pause that a table gives every bot's move in a game with secrets. */
    static final Duration USUAL_TIME = Duration.ofMillis(800);

    /** A tree search with random playouts to the end, and nothing else. */
    static final int PLAIN = 0;

    /** Long playouts do not cut the iterations below this. */
    private static final int ENOUGH_TO_COMPARE = 200;

    Effort(Duration time, int iterations, int plies) {
        this(time, iterations, Long.MAX_VALUE, plies, Integer.MAX_VALUE);
    }

    /** A few evaluated deals settle a choice between a few moves, so a level must try fewer still to differ from the next. */
    Effort among(int choices) {
        return new Effort(
                time, (int) Math.min(iterations, (double) perPair * choices * choices), moves, plies, perPair);
    }

    boolean isSpent(int iterationsDone, long movesPlayed) {
        return iterationsDone >= iterations || (iterationsDone >= ENOUGH_TO_COMPARE && movesPlayed >= moves);
    }

    boolean isPlain() {
        return plies == PLAIN;
    }
}
