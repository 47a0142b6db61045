package org.parlour.engine.features;

/** The 32-bit keys by which features are known. They are made of names alone, so they outlive a change of the rules. */
final class Hash {
    private Hash() {}

    static int of(String name) {
        return mix(1, name.hashCode());
    }

    /** The order matters. */
    static int mix(int one, int other) {
        long bits = (((long) one << Integer.SIZE) ^ Integer.toUnsignedLong(other)) * 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> Integer.SIZE)) * 0xbf58476d1ce4e5b9L;
        return (int) (bits >>> Integer.SIZE);
    }
}
