package org.parlour.engine.features;

import java.util.Arrays;

/** A sparse vector: the keys of some features, and the amount of each. */
public final class Features {
    /** Leaves a float's sign, exponent and two more bits: a bucket for each number up to 8, and then four to a doubling. */
    private static final int BUCKET_SHIFT = 21;

    private int[] keys;
    private float[] amounts;
    private int size;

    Features(int expected) {
        keys = new int[expected];
        amounts = new float[expected];
    }

    public int size() {
        return size;
    }

    public int key(int index) {
        return keys[index];
    }

    public float amount(int index) {
        return amounts[index];
    }

    void add(int key) {
        add(key, 1);
    }

    void add(int key, float amount) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size + 1);
            amounts = Arrays.copyOf(amounts, keys.length);
        }
        keys[size] = key;
        amounts[size++] = amount;
    }

    /** Both as an amount, for "more is better", and as a bucket, for "exactly two". */
    void addNumber(int key, float number) {
        if (number != 0) {
            add(key, number);
        }
        if (number != 1) {
            add(Hash.mix(key, Float.floatToRawIntBits(number) >> BUCKET_SHIFT));
        }
    }
}
