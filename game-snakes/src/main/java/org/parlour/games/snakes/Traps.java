package org.parlour.games.snakes;

import java.util.BitSet;
import org.parlour.api.SetupException;

/** Finds squares from which a token can never finish, such as those behind six snakes in a row. */
final class Traps {
    private Traps() {}

    /** Refuses a board with a trap that a token can reach. It names the highest, which is the nearest to the cause. */
    static void requireNone(Board board, int[] start) {
        BitSet traps = new BitSet();
        for (int square : start) {
            spread(board, square, traps);
        }
        traps.andNot(canFinish(board));
        if (!traps.isEmpty()) {
            throw new SetupException("board.trap", traps.length() - 1, board.last());
        }
    }

    private static void spread(Board board, int square, BitSet reached) {
        if (!reached.get(square)) {
            reached.set(square);
            for (int die = 1; die <= Board.DIE; die++) {
                spread(board, board.after(square, die), reached);
            }
        }
    }

    private static BitSet canFinish(Board board) {
        BitSet safe = new BitSet();
        safe.set(board.last());
        int known;
        do {
            known = safe.cardinality();
            for (int square = board.last() - 1; square >= Board.OFF; square--) {
                for (int die = 1; die <= Board.DIE; die++) {
                    if (safe.get(board.after(square, die))) {
                        safe.set(square);
                    }
                }
            }
        } while (safe.cardinality() > known);
        return safe;
    }
}
