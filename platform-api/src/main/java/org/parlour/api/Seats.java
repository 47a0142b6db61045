package org.parlour.api;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of seats, in seat order. */
public final class Seats implements Iterable<Seat> {
    /** No seat. As a viewer, a spectator. */
    public static final Seats NONE = new Seats(0);

    /** Made once, since a playout asks for one at every move. */
    private static final Seats[] ALONE = IntStream.range(0, Integer.SIZE)
            .mapToObj(index -> new Seats(1 << index))
            .toArray(Seats[]::new);

    private final int bits;

    private Seats(int bits) {
        this.bits = bits;
    }

    /** The one seat. */
    public static Seats of(Seat seat) {
        return ALONE[seat.index()];
    }

    /** Every seat at a table of so many players. */
    public static Seats all(int players) {
        return new Seats((int) ((1L << players) - 1));
    }

    /** These and the seat. */
    public Seats with(Seat seat) {
        return new Seats(bits | bit(seat));
    }

    /** These but the seat. */
    public Seats without(Seat seat) {
        return new Seats(bits & ~bit(seat));
    }

    /** Whether the seat is one of these. */
    public boolean contains(Seat seat) {
        return (bits & bit(seat)) != 0;
    }

    /** Whether any seat is in both sets. */
    public boolean overlaps(Seats other) {
        return (bits & other.bits) != 0;
    }

    /** Whether there is no seat. */
    public boolean isEmpty() {
        return bits == 0;
    }

    /** How many seats there are. */
    public int size() {
        return Integer.bitCount(bits);
    }

    /** The lowest seat of a set that is not empty. */
    public Seat first() {
        if (isEmpty()) {
            throw new NoSuchElementException("no seats");
        }
        return Seat.of(Integer.numberOfTrailingZeros(bits));
    }

    /** The seats as a list. */
    public List<Seat> toList() {
        List<Seat> seats = new ArrayList<>();
        for (Seats rest = this; !rest.isEmpty(); rest = rest.without(rest.first())) {
            seats.add(rest.first());
        }
        return List.copyOf(seats);
    }

    @Override
    public Iterator<Seat> iterator() {
        return toList().iterator();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Seats seats && seats.bits == bits;
    }

    @Override
    public int hashCode() {
        return bits;
    }

    @Override
    public String toString() {
        return toList().toString();
    }

    private static int bit(Seat seat) {
        return 1 << seat.index();
    }
}
