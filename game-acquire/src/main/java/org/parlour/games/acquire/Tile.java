package org.parlour.games.acquire;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A tile, and the square where it belongs. Tiles are ordered by number and then by letter: 1I comes before 2A.
 *
 * @param number its column, from 1 to 12
 * @param letter its row, from A to I
 */
public record Tile(int number, char letter) implements Comparable<Tile> {
    static final int COLUMNS = 12;
    static final int ROWS = 9;
    static final int COUNT = COLUMNS * ROWS;

    private static final Tile[] ALL = IntStream.range(0, COUNT)
            .mapToObj(index -> new Tile(1 + index / ROWS, (char) ('A' + index % ROWS)))
            .toArray(Tile[]::new);
    private static final String[] NAMES = Arrays.stream(ALL)
            .map(tile -> tile.number + String.valueOf(tile.letter))
            .toArray(String[]::new);

    public Tile {
        if (number < 1 || number > COLUMNS || letter < 'A' || letter >= 'A' + ROWS) {
            throw new IllegalArgumentException("There is no tile " + number + letter);
        }
    }

    static Tile at(int index) {
        return ALL[index];
    }

    static Optional<Tile> named(String name) {
        return Arrays.stream(ALL)
                .filter(tile -> tile.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Its place in tile order, from 0. */
    int index() {
        return (number - 1) * ROWS + (letter - 'A');
    }

    /** How it is written, such as {@code 3C}. */
    public String name() {
        return NAMES[index()];
    }

    @Override
    public int compareTo(Tile other) {
        return Integer.compare(index(), other.index());
    }

    @Override
    public String toString() {
        return name();
    }
}
