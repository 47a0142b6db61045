package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.parlour.api.Dice;

/**
 * An immutable set of tiles, in tile order. It has one bit for each, so that a rule can ask about a whole chain or rack
 * at once.
 *
 * @param left columns 1 to 6
 * @param right columns 7 to 12
 */
record Tiles(long left, long right) implements Iterable<Tile> {
    private static final int HALF = Tile.COUNT / 2;
    private static final long WHOLE_HALF = (1L << HALF) - 1;
    private static final long ROW_A = WHOLE_HALF / ((1L << Tile.ROWS) - 1);
    private static final long ROW_I = ROW_A << (Tile.ROWS - 1);

    static final Tiles NONE = new Tiles(0, 0);
    static final Tiles ALL = new Tiles(WHOLE_HALF, WHOLE_HALF);

    static Tiles of(Tile tile) {
        int index = tile.index();
        return new Tiles(index < HALF ? 1L << index : 0, index < HALF ? 0 : 1L << (index - HALF));
    }

    Tiles with(Tile tile) {
        return with(of(tile));
    }

    Tiles with(Tiles others) {
        return new Tiles(left | others.left, right | others.right);
    }

    Tiles without(Tile tile) {
        return without(of(tile));
    }

    Tiles without(Tiles others) {
        return new Tiles(left & ~others.left, right & ~others.right);
    }

    /** Those that are also among the others. */
    Tiles among(Tiles others) {
        return new Tiles(left & others.left, right & others.right);
    }

    boolean contains(Tile tile) {
        return overlaps(of(tile));
    }

    boolean overlaps(Tiles others) {
        return !among(others).isEmpty();
    }

    boolean isEmpty() {
        return (left | right) == 0;
    }

    int size() {
        return Long.bitCount(left) + Long.bitCount(right);
    }

    /** Every tile that touches one of these along a side. */
    Tiles neighbours() {
        int acrossTheMiddle = HALF - Tile.ROWS;
        return new Tiles(
                (spread(left) | right << acrossTheMiddle) & WHOLE_HALF,
                (spread(right) | left >>> acrossTheMiddle) & WHOLE_HALF);
    }

    private static long spread(long half) {
        return (half & ~ROW_A) >>> 1 | (half & ~ROW_I) << 1 | half >>> Tile.ROWS | half << Tile.ROWS;
    }

    /** One of these, by chance. */
    Tile pick(Dice dice) {
        return get(dice.pick(size(), place -> get(place).name()));
    }

    /** The one that has so many before it. */
    Tile get(int place) {
        int onTheLeft = Long.bitCount(left);
        return Tile.at(place < onTheLeft ? bitAt(left, place) : HALF + bitAt(right, place - onTheLeft));
    }

    /** Finds, by halving, the set bit that has so many below it. */
    private static int bitAt(long bits, int below) {
        int at = 0;
        for (int step = Long.SIZE / 2; step > 0; step /= 2) {
            at += Long.bitCount(bits & ((1L << (at + step)) - 1)) <= below ? step : 0;
        }
        return at;
    }

    List<Tile> toList() {
        List<Tile> tiles = new ArrayList<>();
        forEach(tiles::add);
        return List.copyOf(tiles);
    }

    List<String> names() {
        return List.of(toList().stream().map(Tile::name).toArray(String[]::new));
    }

    @Override
    public Iterator<Tile> iterator() {
        return new Iterator<>() {
            private long restLeft = left;
            private long restRight = right;

            @Override
            public boolean hasNext() {
                return (restLeft | restRight) != 0;
            }

            @Override
            public Tile next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                Tile first = Tile.at(
                        restLeft != 0
                                ? Long.numberOfTrailingZeros(restLeft)
                                : HALF + Long.numberOfTrailingZeros(restRight));
                Tiles taken = of(first);
                restLeft ^= taken.left;
                restRight ^= taken.right;
                return first;
            }
        };
    }

    @Override
    public String toString() {
        return toList().toString();
    }
}
