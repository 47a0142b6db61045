package org.parlour.engine.thinking;

import org.jspecify.annotations.Nullable;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;

/** How a line between two seats ends with best play, and after how many moves from the root. */
record Proof(Outcome outcome, int moves) {
    /** Positive for a win, which is better soon, and negative for a loss, which is better late. */
    double worth(Seat seat) {
        return (outcome.rank(seat.next(2)) - outcome.rank(seat)) / (double) moves;
    }

    /** Of a position, from those of its moves: if one wins, or all are proven. */
    static @Nullable Proof of(SearchNode[] moves, Seat mover) {
        Proof best = null;
        boolean all = true;
        for (SearchNode move : moves) {
            Proof proof = move.proof;
            all &= proof != null;
            if (proof != null && (best == null || proof.worth(mover) > best.worth(mover))) {
                best = proof;
            }
        }
        return best != null && (all || best.worth(mover) > 0) ? best : null;
    }
}
