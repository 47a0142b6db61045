package org.parlour.examples.chess;

import java.util.Arrays;

/** The geometry of the board: names of squares, and where each piece reaches. */
final class Squares {
    static final long LAST_RANKS = 0xff000000000000ffL;
    static final long DARK = 0xaa55aa55aa55aa55L;

    private static final int[][] AROUND = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}};
    private static final long[] KNIGHT =
            reach(1, new int[][] {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}});
    private static final long[] KING = reach(1, AROUND);
    private static final long[] WHITE_PAWN = reach(1, new int[][] {{-1, 1}, {1, 1}});
    private static final long[] BLACK_PAWN = reach(1, new int[][] {{-1, -1}, {1, -1}});

    /** In the order of {@link #AROUND}: the first four lead to higher squares. */
    private static final long[][] RAYS =
            Arrays.stream(AROUND).map(step -> reach(7, new int[][] {step})).toArray(long[][]::new);

    private Squares() {}

    static long bit(int square) {
        return 1L << square;
    }

    static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }

    static String name(int square) {
        return (char) ('a' + square % 8) + Integer.toString(1 + square / 8);
    }

    /** The squares that a piece attacks, up to and including the first that is occupied. */
    static long attacks(Role role, boolean white, int from, long occupied) {
        return switch (role) {
            case PAWN -> (white ? WHITE_PAWN : BLACK_PAWN)[from];
            case KNIGHT -> KNIGHT[from];
            case BISHOP -> line(2, from, occupied) | line(3, from, occupied);
            case ROOK -> line(0, from, occupied) | line(1, from, occupied);
            case QUEEN -> attacks(Role.BISHOP, white, from, occupied) | attacks(Role.ROOK, white, from, occupied);
            case KING -> KING[from];
        };
    }

    /** A corner stands in for a blocker, since no ray goes on from it. */
    private static long line(int direction, int from, long occupied) {
        long[] up = RAYS[direction];
        long[] down = RAYS[direction + 4];
        int above = first((up[from] & occupied) | bit(63));
        int below = 63 - Long.numberOfLeadingZeros((down[from] & occupied) | bit(0));
        return (up[from] & ~up[above]) | (down[from] & ~down[below]);
    }

    private static long[] reach(int most, int[][] steps) {
        long[] reach = new long[64];
        for (int from = 0; from < 64; from++) {
            for (int[] step : steps) {
                for (int far = 1; far <= most; far++) {
                    int file = from % 8 + far * step[0];
                    int rank = from / 8 + far * step[1];
                    reach[from] |= file >= 0 && file < 8 && rank >= 0 && rank < 8 ? bit(8 * rank + file) : 0;
                }
            }
        }
        return reach;
    }
}
