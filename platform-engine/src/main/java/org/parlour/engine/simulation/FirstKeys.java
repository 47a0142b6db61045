package org.parlour.engine.simulation;

import java.io.Serializable;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.parlour.engine.input.Limit;

/**
 * A map of bounded size, which keeps the keys that sort first. Unlike "those that came first", they are the same however the
 * games were shared out, and their values are complete.
 */
final class FirstKeys<V> implements Serializable {
    private final TreeMap<String, V> sorted = new TreeMap<>();
    private final HashMap<String, V> quick = new HashMap<>();
    private boolean overflowed;

    /** Its value, which is thrown away at once if the key is not among the first. */
    V get(String key, Supplier<V> empty) {
        V value = quick.get(key);
        if (value == null) {
            value = empty.get();
            sorted.put(key, value);
            quick.put(key, value);
            if (Limit.TAGS.isExceededBy(sorted.size())) {
                quick.remove(sorted.pollLastEntry().getKey());
                overflowed = true;
            }
        }
        return value;
    }

    void add(FirstKeys<V> other, Supplier<V> empty, BiConsumer<V, V> add) {
        other.sorted.forEach((key, value) -> add.accept(get(key, empty), value));
        overflowed |= other.overflowed;
    }

    boolean hasOverflowed() {
        return overflowed;
    }

    <R> Map<String, R> map(Function<V, R> figures) {
        Map<String, R> mapped = new LinkedHashMap<>();
        sorted.forEach((key, value) -> mapped.put(key, figures.apply(value)));
        return Collections.unmodifiableMap(mapped);
    }
}
