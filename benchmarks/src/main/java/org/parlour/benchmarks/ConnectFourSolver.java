package org.parlour.benchmarks;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Says exactly who wins a position of Connect Four. A column is seven bits of a {@code long}, the top one unused. */
final class ConnectFourSolver {
    static final int COLUMNS = 7;
    private static final int CELLS = 42;
    private static final int[] CENTRE_FIRST = {3, 2, 4, 1, 5, 0, 6};
    private static final long FLOOR = 0x40810204081L;
    private static final long BOARD = FLOOR * 63;
    private static final int TABLE = 4_194_301;

    /** A position's key, shifted left by two, and the most that it can be worth, plus one. */
    private final long[] ceilings = new long[TABLE];

    /** For the player to move after these columns, what each column leads to: 1, 0 or -1. Full columns are left out. */
    Map<Integer, Integer> worths(List<Integer> played) {
        long mine = 0;
        long taken = 0;
        for (int column : played) {
            mine ^= taken;
            taken |= landing(taken, column);
        }
        Map<Integer, Integer> worths = new TreeMap<>();
        for (int column = 0; column < COLUMNS; column++) {
            long disc = landing(taken, column);
            if (disc != 0) {
                worths.put(column, (threats(mine) & disc) != 0 ? 1 : -worth(mine ^ taken, taken | disc, -1, 1));
            }
        }
        return worths;
    }

    private int worth(long mine, long taken, int alpha, int beta) {
        long open = (taken + FLOOR) & BOARD;
        if (Long.bitCount(taken) == CELLS) {
            return 0;
        }
        if ((threats(mine) & open) != 0) {
            return 1;
        }
        long theirs = threats(mine ^ taken) & ~taken;
        long forced = open & theirs;
        long safe = (forced == 0 ? open : forced) & ~(theirs >>> 1);
        if (safe == 0 || Long.bitCount(forced) > 1) {
            return -1;
        }
        long key = mine + taken;
        int slot = (int) (key % TABLE);
        int ceiling = Math.min(beta, ceilings[slot] >>> 2 == key ? (int) (ceilings[slot] & 3) - 1 : 1);
        int best = alpha;
        for (int column : CENTRE_FIRST) {
            long disc = landing(taken, column) & safe;
            if (disc != 0 && best < ceiling) {
                best = Math.max(best, -worth(mine ^ taken, taken | disc, -ceiling, -best));
            }
        }
        if (best >= ceiling) {
            return ceiling;
        }
        ceilings[slot] = (key << 2) | (best + 1);
        return best;
    }

    private static long landing(long taken, int column) {
        return (taken + FLOOR) & (63L << (7 * column));
    }

    /** The cells that would make four of these discs. */
    private static long threats(long discs) {
        long cells = (discs << 1) & (discs << 2) & (discs << 3);
        for (int step = 6; step <= 8; step++) {
            long before = (discs << step) & (discs << (2 * step));
            long after = (discs >>> step) & (discs >>> (2 * step));
            cells |= (before & ((discs << (3 * step)) | (discs >>> step)))
                    | (after & ((discs >>> (3 * step)) | (discs << step)));
        }
        return cells & BOARD;
    }
}
