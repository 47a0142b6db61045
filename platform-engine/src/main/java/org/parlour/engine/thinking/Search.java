package org.parlour.engine.thinking;

/** A search for one decision, which can be stopped after any iteration. */
interface Search {
    /** Gives the number of moves that it played. */
    int iterate();

    /** Whether more iterations could change nothing. */
    boolean isSettled();

    /** The index of the best move so far. */
    int best();
}
