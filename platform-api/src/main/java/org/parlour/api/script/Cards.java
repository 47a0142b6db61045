package org.parlour.api.script;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Some of a zone's cards as they were at one moment. A question that is given them knows where they lie, and so who may
 * know the answer.
 */
class Cards<T> extends AbstractList<T> implements RandomAccess {
    /** Cards that have been looked at on a pile. They cannot be chosen there: taking one would shuffle the rest. */
    static final class OnTop<T> extends Cards<T> {
        OnTop(Zone<T> pile, List<T> cards) {
            super(pile, cards, null);
        }
    }

    final Zone<T> zone;

    /** For the platform, which may look without it counting as the rules having read a secret. */
    final List<T> unread;

    /** Each card's index in the zone, or null if these are all its cards. */
    private final int @Nullable [] indexes;

    Cards(Zone<T> zone, List<T> cards, int @Nullable [] indexes) {
        this.zone = zone;
        this.unread = cards;
        this.indexes = indexes;
    }

    int indexInZone(int index) {
        return indexes == null ? index : indexes[index];
    }

    /** Those at the places that pass the test. */
    Cards<T> keep(IntPredicate test) {
        List<T> kept = new ArrayList<>(unread.size());
        int[] places = new int[unread.size()];
        for (int index = 0; index < places.length; index++) {
            if (test.test(index)) {
                places[kept.size()] = indexInZone(index);
                kept.add(unread.get(index));
            }
        }
        return new Cards<>(zone, kept, places);
    }

    @Override
    public T get(int index) {
        zone.noteRead();
        return unread.get(index);
    }

    @Override
    public int size() {
        if (indexes != null) {
            zone.noteRead();
        }
        return unread.size();
    }
}
