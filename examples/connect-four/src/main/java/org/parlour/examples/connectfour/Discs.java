package org.parlour.examples.connectfour;

/**
 * A set of discs as the bits of a {@code long}, column by column from the bottom. Each column has one spare bit on top,
 * so that no line runs on into the next.
 */
final class Discs {
    static final int COLUMNS = 7;
    static final int ROWS = 6;
    private static final int STRIDE = ROWS + 1;

    private Discs() {}

    static long at(int column, int row) {
        return 1L << (column * STRIDE + row);
    }

    /** Where a disc lands: adding one at the bottom carries up through those that are there. */
    static long landing(long taken, int column) {
        return (taken + at(column, 0)) & ~taken;
    }

    static boolean hasFour(long discs) {
        return (fours(discs, 1) | fours(discs, STRIDE) | fours(discs, STRIDE - 1) | fours(discs, STRIDE + 1)) != 0;
    }

    private static long fours(long discs, int direction) {
        long pairs = discs & (discs >>> direction);
        return pairs & (pairs >>> (2 * direction));
    }
}
