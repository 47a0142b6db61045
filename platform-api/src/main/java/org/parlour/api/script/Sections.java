package org.parlour.api.script;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.parlour.api.script.Change.Transfer;

/**
 * The sections of the store in which one zone keeps its cards, and the ways in which single cards enter and leave them.
 * A pile has three: cards put under it, shuffled cards, and cards on its top. Any other zone has only the middle one.
 */
final class Sections {
    /** As a place for a card: after all the others. */
    static final int LAST = Integer.MAX_VALUE;

    final int bottom;
    final int middle;
    final int top;
    final boolean mixed;
    private final Runner runner;
    private final Store store;
    private final long viewers;

    Sections(Runner runner, boolean pile, boolean mixed, long viewers) {
        this.runner = runner;
        this.store = runner.store;
        this.mixed = mixed;
        this.viewers = viewers;
        bottom = pile ? store.addSection(false, viewers) : Store.EMPTY;
        middle = store.addSection(mixed, viewers);
        top = pile ? store.addSection(false, viewers) : Store.EMPTY;
    }

    int size() {
        return store.cards(middle).length
                + (top == Store.EMPTY ? 0 : store.cards(bottom).length + store.cards(top).length);
    }

    /** All the cards. A pile's are sorted, so that they say nothing of its order. The caller does not change them. */
    Object[] cards() {
        if (size() == store.cards(middle).length) {
            return store.cards(middle);
        }
        return IntStream.of(bottom, middle, top)
                .mapToObj(store::cards)
                .flatMap(Stream::of)
                .sorted(Names::compare)
                .toArray();
    }

    /** The section that a card is laid on. */
    int inlet() {
        return top == Store.EMPTY ? middle : top;
    }

    /** Brings cards into the game. Those who do not see them know that each is one of the options. */
    void create(Object[] cards, long seenBy, List<Object> options) {
        int size = store.cards(middle).length;
        for (int index = 0; index < cards.length; index++) {
            runner.record(new Transfer(
                    Transfer.NEW,
                    Transfer.SOME,
                    middle,
                    mixed ? Transfer.SOME : size + index,
                    cards[index],
                    seenBy,
                    options));
        }
        store.insertAll(middle, cards);
    }

    /** Moves such a card to a section. A pile is shuffled first, as where the card lay would be a secret. */
    void move(Object card, int to, int place, long seenBy) {
        shuffle();
        transfer(middle, indexOf(card), to, place, seenBy);
    }

    /** Shows such a card where it lies. */
    void show(Object card, long seenBy) {
        shuffle();
        int index = indexOf(card);
        transfer(middle, index, middle, index, seenBy);
    }

    /** Moves the top card, or one at random if the cards are mixed, and gives it. */
    Object draw(int to, long seenBy) {
        int from = store.cards(top).length > 0 ? top : store.cards(middle).length > 0 ? middle : bottom;
        return draw(from, to, LAST, seenBy);
    }

    private Object draw(int from, int to, int place, long seenBy) {
        Object[] cards = store.cards(from);
        return transfer(from, store.isMixed(from) ? runner.draw(cards) : cards.length - 1, to, place, seenBy);
    }

    /** Moves all the cards, and gives them. */
    Object[] moveAll(int to, long seenBy) {
        shuffle();
        Object[] cards = store.cards(middle);
        boolean toMixed = store.isMixed(to);
        // Cards that are put aside never come back one by one, so their order there means nothing either.
        int taken = !mixed ? 0 : toMixed || to == Store.ASIDE ? Transfer.EACH : Transfer.SOME;
        int size = store.cards(to).length;
        for (int index = 0; index < cards.length; index++) {
            runner.record(new Transfer(
                    middle, taken, to, toMixed ? Transfer.SOME : size + index, cards[index], seenBy, List.of()));
        }
        if (cards.length > 0) {
            runner.forgetChosen(this);
            store.setCards(middle, Store.NO_CARDS);
            store.insertAll(to, cards);
        }
        return cards;
    }

    void shuffle() {
        while (top != Store.EMPTY && size() > store.cards(middle).length) {
            transfer(store.cards(top).length > 0 ? top : bottom, 0, middle, LAST, viewers);
        }
    }

    /** Shows all the cards. Mixed ones are held up together, or two equal cards would pass for one that is shown twice. */
    void showAll(long seenBy) {
        if (mixed) {
            // Taking them back draws, and a draft must not stop while they are aside.
            runner.drafting.confirm();
            takeBack(moveAll(Store.ASIDE, seenBy).length, seenBy);
        } else {
            IntStream.range(0, size()).forEach(index -> transfer(middle, index, middle, index, seenBy));
        }
    }

    /** Takes the cards that were last put aside. */
    void takeBack(int count, long seenBy) {
        for (int left = count; left > 0; left--) {
            draw(Store.ASIDE, middle, LAST, seenBy);
        }
    }

    /** Shows so many cards of a pile, which chance now settles if it has not yet, and gives them from the top. */
    Object[] showTop(int count, long seenBy) {
        Object[] shown = new Object[Math.max(0, Math.min(count, size()))];
        while (store.cards(top).length < shown.length) {
            draw(store.cards(middle).length > 0 ? middle : bottom, top, 0, viewers);
        }
        for (int depth = 0; depth < shown.length; depth++) {
            int index = store.cards(top).length - 1 - depth;
            shown[depth] = transfer(top, index, top, index, seenBy);
        }
        return shown;
    }

    /** Of equal cards in a row, it is the one that was chosen. */
    private int indexOf(Object card) {
        // Whether the card is there at all may be a secret.
        runner.drafting.beforeReading(viewers);
        Object[] cards = store.cards(middle);
        for (int chosen : runner.chosenIndexes(this)) {
            if (cards[chosen].equals(card)) {
                return chosen;
            }
        }
        int index = mixed
                ? Arrays.binarySearch(cards, card, Names::compare)
                : Arrays.asList(cards).lastIndexOf(card);
        if (index < 0) {
            throw new IllegalArgumentException("The zone has no " + Names.word(card));
        }
        return index;
    }

    private Object transfer(int from, int index, int to, int place, long seenBy) {
        Object card = store.cards(from)[index];
        int put = store.isMixed(to) ? Transfer.SOME : Math.min(place, store.cards(to).length - (from == to ? 1 : 0));
        runner.record(
                new Transfer(from, store.isMixed(from) ? Transfer.SOME : index, to, put, card, seenBy, List.of()));
        store.insert(to, put, store.remove(from, index));
        List<Integer> chosen = runner.chosenIndexes(this);
        if (!chosen.isEmpty() && from != to) {
            chosen.removeIf(each -> each == index);
            chosen.replaceAll(each -> each > index ? each - 1 : each);
        }
        return card;
    }
}
