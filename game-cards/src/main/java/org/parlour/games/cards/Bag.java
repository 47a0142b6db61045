package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.parlour.api.Dice;

/**
 * Some cards in no order: a hand, the pile or the discards. It is two bit sets of faces, so that it is quick to copy,
 * and so that nothing in it remembers how its cards came there.
 */
final class Bag {
    static final int MOST_FACES = Long.SIZE;
    static final int MOST_COPIES = 2;

    private long once;
    private long twice;

    Bag copy() {
        Bag copy = new Bag();
        copy.once = once;
        copy.twice = twice;
        return copy;
    }

    int size() {
        return Long.bitCount(once) + Long.bitCount(twice);
    }

    /** How many of these cards have one of those faces. */
    int sizeAmong(Bag faces) {
        return Long.bitCount(once & faces.once) + Long.bitCount(twice & faces.once);
    }

    boolean isEmpty() {
        return once == 0;
    }

    boolean contains(Card card) {
        return (once & bit(card)) != 0;
    }

    void add(Card card) {
        twice |= once & bit(card);
        once |= bit(card);
    }

    void addAll(Bag cards) {
        twice |= cards.twice | (once & cards.once);
        once |= cards.once;
    }

    /** Takes out one copy of the card, if there is one. */
    void remove(Card card) {
        once &= ~bit(card) | twice;
        twice &= ~bit(card);
    }

    /** Takes out one copy for each of the cards, where there is one. */
    void removeAll(Bag cards) {
        once = (once & ~cards.once) | (twice & ~cards.twice);
        twice &= ~cards.once;
    }

    void clear() {
        once = 0;
        twice = 0;
    }

    /** Takes out a card at random. */
    Card draw(Dice dice) {
        Card card = get(dice.pick(size(), index -> get(index).text()));
        remove(card);
        return card;
    }

    /** Each different card once, in the deck's order. */
    Iterable<Card> faces() {
        return () -> new Faces(once);
    }

    /** Every card, in the deck's order. */
    List<Card> toList() {
        List<Card> cards = new ArrayList<>();
        for (Card card : faces()) {
            cards.addAll(Collections.nCopies((twice & bit(card)) == 0 ? 1 : 2, card));
        }
        return List.copyOf(cards);
    }

    private Card get(int index) {
        int firstCopies = Long.bitCount(once);
        return Deck.face(index < firstCopies ? nthBit(once, index) : nthBit(twice, index - firstCopies));
    }

    /** Finds the place of a set bit by halving. */
    private static int nthBit(long bits, int n) {
        int place = 0;
        for (int half = Long.SIZE / 2; half > 0; half /= 2) {
            int below = Long.bitCount(bits & ((1L << (place + half)) - 1));
            place += below <= n ? half : 0;
        }
        return place;
    }

    private static long bit(Card card) {
        return 1L << card.index();
    }

    private static final class Faces implements Iterator<Card> {
        private long left;

        Faces(long faces) {
            left = faces;
        }

        @Override
        public boolean hasNext() {
            return left != 0;
        }

        @Override
        public Card next() {
            if (left == 0) {
                throw new NoSuchElementException();
            }
            Card card = Deck.face(Long.numberOfTrailingZeros(left));
            left &= left - 1;
            return card;
        }
    }
}
