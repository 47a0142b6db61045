package org.parlour.engine.features;

/** A hash table for a few thousand well-mixed keys at most. It is filled for every decision, so it does not box. */
final class IntMap {
    static final int ABSENT = -1;

    private final int[] keys;
    private final int[] values;
    private final int[] used;
    private int size;

    /** The capacity is a power of two. */
    IntMap(int capacity) {
        keys = new int[2 * capacity];
        values = new int[keys.length];
        used = new int[capacity];
    }

    int get(int key) {
        return values[slot(key)] - 1;
    }

    /** The value is not negative. A new key is dropped if the table is full. */
    void put(int key, int value) {
        int slot = slot(key);
        if (values[slot] == 0) {
            if (size == used.length) {
                return;
            }
            used[size++] = slot;
        }
        keys[slot] = key;
        values[slot] = value + 1;
    }

    int size() {
        return size;
    }

    /** Keys are numbered in the order in which they came. */
    int key(int number) {
        return keys[used[number]];
    }

    void clear() {
        while (size > 0) {
            values[used[--size]] = 0;
        }
    }

    private int slot(int key) {
        int slot = key & (keys.length - 1);
        while (values[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
