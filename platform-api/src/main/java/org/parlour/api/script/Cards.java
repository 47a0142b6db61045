package org.parlour.api.script;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;

/**
 * Some of a zone's cards as they were at one moment. A question that is given them knows where they lie, and so who may
 * know the answer.
 *
 * <p>The list's methods note that the rules have read the zone. The platform reads {@link #array}, which notes nothing.
 */
class Cards<T> extends AbstractList<T> implements RandomAccess {
    /** Cards that have been looked at or laid on a pile. They cannot be chosen there: taking one would shuffle the rest. */
    static final class OnTop<T> extends Cards<T> {
        OnTop(Zone<T> pile, Object[] cards) {
            super(pile, cards, null);
        }

        @Override
        void offerTo(Seat seat) {
            throw new IllegalStateException(
                    "To choose among the top cards of " + zone.name + ", deal them to a hand or a row first");
        }
    }

    /** Some but not all of a zone's cards, picked by a test. Their places tell something of their faces. */
    static final class Filtered<T> extends Cards<T> {
        Filtered(Zone<T> zone, Object[] cards, int @Nullable [] indexes) {
            super(zone, cards, indexes);
        }

        @Override
        void offerTo(Seat seat) {
            if (!Viewers.include(zone.viewers, seat.index())) {
                throw new IllegalStateException("The moves would tell " + seat + " which cards of " + zone.name
                        + " pass a test. Offer them all");
            }
        }
    }

    final Zone<T> zone;

    /** It is never changed. */
    final Object[] array;

    /** Each card's index in the zone, or null if that is its index here or the zone has no order. */
    private final int @Nullable [] indexes;

    Cards(Zone<T> zone, Object[] array, int @Nullable [] indexes) {
        this.zone = zone;
        this.array = array;
        this.indexes = indexes;
    }

    /** Lets a seat that is to choose among them see what it must. */
    void offerTo(Seat seat) {
        zone.openTo(seat);
    }

    int indexInZone(int index) {
        return indexes == null ? index : indexes[index];
    }

    /** Those that pass the test, which is given only the first of each run of one card, as a supply has. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // A zone has only its own type, and equals would be slower.
    Cards<T> where(Predicate<? super T> test) {
        Object[] kept = Store.NO_CARDS;
        int[] places = zone.isMixed() ? null : new int[array.length];
        int count = 0;
        boolean passes = false;
        for (int index = 0; index < array.length; index++) {
            passes = (index > 0 && array[index] == array[index - 1]) ? passes : test.test((T) array[index]);
            if (passes) {
                kept = count == 0 ? new Object[array.length - index] : kept;
                if (places != null) {
                    places[count] = indexInZone(index);
                }
                kept[count++] = array[index];
            }
        }
        kept = count == kept.length ? kept : Arrays.copyOf(kept, count);
        return places == null || count == 0 || count == array.length
                ? new Cards<>(zone, kept, places)
                : new Filtered<>(zone, kept, places);
    }

    /** All but one. */
    Cards<T> without(int dropped) {
        int[] kept = IntStream.range(0, array.length)
                .filter(index -> index != dropped)
                .toArray();
        return new Cards<>(
                zone,
                IntStream.of(kept).mapToObj(index -> array[index]).toArray(),
                IntStream.of(kept).map(this::indexInZone).toArray());
    }

    @Override
    @SuppressWarnings("unchecked") // A zone has only its own type.
    public T get(int index) {
        zone.noteRead();
        return (T) array[index];
    }

    @Override
    public int size() {
        zone.noteRead();
        return array.length;
    }
}
