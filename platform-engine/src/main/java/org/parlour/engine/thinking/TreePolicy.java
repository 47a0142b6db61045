package org.parlour.engine.thinking;

import java.util.List;
import org.parlour.api.Move;
import org.parlour.api.Seat;

/** How the seats move within a {@link Tree}. */
interface TreePolicy {
    /** The index of the move to follow. Each move has its child. */
    int select(SearchNode[] children, List<? extends Move> moves, Seat mover);

    /** Comes after each iteration's playout. */
    default void learn(Payoffs payoffs) {}

    /** Says that the game has turned out to have chance. */
    default void meetChance() {}
}
