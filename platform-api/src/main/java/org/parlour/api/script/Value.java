package org.parlour.api.script;

import java.util.Objects;

/**
 * Something that everyone knows and that changes, such as whose turn it is.
 *
 * @param <T> immutable, with {@code equals}: to change a list or a board, set a changed copy
 */
public final class Value<T> {
    private final Runner runner;
    private final int place;

    Value(Runner runner, T first) {
        this.runner = runner;
        this.place = runner.store.addValue(Objects.requireNonNull(first));
    }

    /** What it is now. */
    @SuppressWarnings("unchecked") // Only a T is ever set.
    public T get() {
        return (T) runner.store.value(place);
    }

    /** Changes it. */
    public void set(T value) {
        runner.beginTelling();
        runner.store.setValue(place, Objects.requireNonNull(value));
    }
}
