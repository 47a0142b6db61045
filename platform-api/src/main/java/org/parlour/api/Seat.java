package org.parlour.api;

import java.util.stream.IntStream;

/** A place at the table. There is one instance of each, so {@code ==} works. In a {@link Text} it is the player's name. */
public final class Seat implements Comparable<Seat> {
    static final int MOST = Integer.SIZE;
    private static final Seat[] ALL =
            IntStream.range(0, MOST).mapToObj(Seat::new).toArray(Seat[]::new);

    /** The seat with index 0. */
    public static final Seat FIRST = ALL[0];

    private final int index;

    private Seat(int index) {
        this.index = index;
    }

    /** The seat with an index from 0 to 31. */
    public static Seat of(int index) {
        return ALL[index];
    }

    /** Its place in the list of players, from 0. */
    public int index() {
        return index;
    }

    /** The next seat round a table of so many players. */
    public Seat next(int players) {
        return ALL[index + 1 < players ? index + 1 : 0];
    }

    @Override
    public int compareTo(Seat other) {
        return Integer.compare(index, other.index);
    }

    /** Its index, so that a hash map of seats has the same order in every run. */
    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return "seat " + index;
    }
}
