package org.parlour.api.script;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Compound;

/**
 * A few of the numbers or texts that a secret answer may be, from which a sample guesses. They stand for all the
 * others, so {@link #contains} is true for any value of their class.
 */
final class ExampleValues extends AbstractList<Object> {
    private static final int NUMBERS = 64;

    private final List<Object> values = new ArrayList<>();

    ExampleValues(Compound.Group<?> group) {
        group.items().forEach(text -> values.add(text.text()));
        long range = (long) group.most() - group.least();
        long gaps = Math.min(range, NUMBERS - 1);
        for (int index = 0; group.kind() == Compound.Kind.NUMBER && index <= gaps; index++) {
            values.add((int) (group.least() + range * index / Math.max(1, gaps)));
        }
    }

    @Override
    public Object get(int index) {
        return values.get(index);
    }

    @Override
    public int size() {
        return values.size();
    }

    @Override
    public boolean contains(Object value) {
        return values.get(0).getClass().isInstance(value);
    }
}
