package org.parlour.games.acquire;

import java.util.AbstractList;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.parlour.games.acquire.Action.Buy;
import org.parlour.games.acquire.Action.Word;

/** The legal moves of a buy decision, one bit each. Most of a playout is spent here, so no list is filled. */
final class Offers extends AbstractList<Action> {
    private static final Action[] MOVES = Stream.concat(
                    Chain.ALL.stream()
                            .flatMap(chain ->
                                    IntStream.rangeClosed(1, Buy.MOST).mapToObj(shares -> new Buy(shares, chain))),
                    Stream.of(Word.DONE, Word.END))
            .toArray(Action[]::new);

    static final int DONE = 1 << (Chain.COUNT * Buy.MOST);
    static final int END = DONE << 1;

    private final int bits;

    Offers(int bits) {
        this.bits = bits;
    }

    /** The bits for buying from one to so many shares of the chain. */
    static int upTo(int shares, Chain chain) {
        return ((1 << shares) - 1) << (chain.index() * Buy.MOST);
    }

    @Override
    public int size() {
        return Integer.bitCount(bits);
    }

    @Override
    public Action get(int index) {
        int rest = bits;
        for (int skipped = Objects.checkIndex(index, size()); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return MOVES[Integer.numberOfTrailingZeros(rest)];
    }
}
