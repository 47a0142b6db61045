package org.parlour.api.script;

import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;

/** A number that everyone knows, such as a score. The default table shows it under its name. */
public final class Counter {
    final String name;
    final @Nullable Seat owner;
    private final Value<Integer> value;

    Counter(Runner runner, String name, @Nullable Seat owner, int first) {
        this.name = name;
        this.owner = owner;
        this.value = new Value<>(runner, first);
    }

    /** The number. */
    public int get() {
        return value.get();
    }

    /** Changes it. */
    public void set(int number) {
        value.set(number);
    }

    /** Adds an amount, which may be negative, and gives the sum. */
    public int add(int amount) {
        set(get() + amount);
        return get();
    }
}
