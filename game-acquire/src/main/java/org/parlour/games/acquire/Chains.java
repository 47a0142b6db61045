package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.stream.IntStream;

/** An immutable set of chains, in chain order. There is one instance of each set. */
final class Chains implements Iterable<Chain> {
    private static final Chain[] IN_ORDER = Chain.values();
    private static final Chains[] EVERY_SET =
            IntStream.range(0, 1 << Chain.COUNT).mapToObj(Chains::new).toArray(Chains[]::new);

    static final Chains NONE = EVERY_SET[0];
    static final Chains ALL = EVERY_SET[EVERY_SET.length - 1];

    private final int bits;

    private Chains(int bits) {
        this.bits = bits;
    }

    Chains with(Chain chain) {
        return EVERY_SET[bits | 1 << chain.index()];
    }

    Chains without(Chain chain) {
        return EVERY_SET[bits & ~(1 << chain.index())];
    }

    Chains without(Chains others) {
        return EVERY_SET[bits & ~others.bits];
    }

    boolean contains(Chain chain) {
        return (bits & 1 << chain.index()) != 0;
    }

    boolean isEmpty() {
        return bits == 0;
    }

    int size() {
        return Integer.bitCount(bits);
    }

    Chain first() {
        return IN_ORDER[Integer.numberOfTrailingZeros(bits)];
    }

    /** A list with something for each chain. */
    <T> List<T> map(Function<Chain, T> forChain) {
        List<T> mapped = new ArrayList<>(size());
        forEach(chain -> mapped.add(forChain.apply(chain)));
        return List.copyOf(mapped);
    }

    @Override
    public Iterator<Chain> iterator() {
        return new Iterator<>() {
            private int rest = bits;

            @Override
            public boolean hasNext() {
                return rest != 0;
            }

            @Override
            public Chain next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                Chain first = IN_ORDER[Integer.numberOfTrailingZeros(rest)];
                rest &= rest - 1;
                return first;
            }
        };
    }

    @Override
    public String toString() {
        return map(Chain::word).toString();
    }
}
