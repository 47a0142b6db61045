package org.parlour.engine.thinking;

import java.time.Duration;

/**
 * How far a search goes.
 *
 * @param iterations of a tree search
 * @param moves that those may play in all, so that long playouts make for fewer of them
 * @param plies how deep alpha-beta looks, or {@link #PLAIN}
 */
public record Effort(Duration time, int iterations, long moves, int plies) {
    /** Well inside the pause that a table gives every bot's move in a game with secrets. */
    static final Duration USUAL_TIME = Duration.ofMillis(800);

    /** A tree search with random playouts to the end, and nothing else. */
    static final int PLAIN = 0;

    static final Effort EASY = new Effort(USUAL_TIME, 40, 1);
    public static final Effort NORMAL = new Effort(USUAL_TIME, 1_500, 40_000, 2);

    /** A question to a model counts as so many moves. */
    static final int MODEL_CALL = 16;

    /** Long playouts do not cut the iterations below this. */
    private static final int ENOUGH_TO_COMPARE = 200;

    Effort(Duration time, int iterations, int plies) {
        this(time, iterations, Long.MAX_VALUE, plies);
    }

    /** The same, but that it stops after this time at the latest. */
    public Effort within(Duration limit) {
        return limit.compareTo(time) < 0 ? new Effort(limit, iterations, moves, plies) : this;
    }

    boolean isSpent(int iterationsDone, long movesPlayed) {
        return iterationsDone >= iterations || (iterationsDone >= ENOUGH_TO_COMPARE && movesPlayed >= moves);
    }

    boolean isPlain() {
        return plies == PLAIN;
    }
}
