package org.parlour.api.script;

import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.parlour.api.Seat;

/**
 * One thing for each seat, such as a hand, in seat order.
 *
 * @param <T> a zone, a counter, a value, or a class of the game's own with such final fields
 */
public final class PerSeat<T> implements Iterable<T> {
    private final List<T> things;

    PerSeat(List<T> things) {
        this.things = List.copyOf(things);
    }

    /** The seat's own. */
    public T of(Seat seat) {
        return things.get(seat.index());
    }

    /** A number from each seat's thing, in seat order, as in {@code Outcome.highest(points.scores(Counter::get))}. */
    public int[] scores(ToIntFunction<? super T> score) {
        return things.stream().mapToInt(score).toArray();
    }

    @Override
    public Iterator<T> iterator() {
        return things.iterator();
    }
}
