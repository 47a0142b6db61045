package org.parlour.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Cards in a face-down pile, a face-up discard pile and the seats' hidden hands. It is mutable: keep it in the state,
 * {@link #copy} it with the state, and {@link #resample} it there too. If each seat has cards of its own, give each a deck.
 *
 * @param <T> a card: an immutable value
 */
public final class Deck<T> {
    private final Function<? super T, String> name;
    private final List<T> pile;
    private final List<T> discards;
    private final Map<Seat, List<T>> hands = new TreeMap<>();

    private Deck(Function<? super T, String> name, List<T> pile, List<T> discards) {
        this.name = name;
        this.pile = new ArrayList<>(pile);
        this.discards = new ArrayList<>(discards);
    }

    /** All the cards in the pile. Records keep a drawn card's name, so cards with one name must be interchangeable. */
    public static <T> Deck<T> of(List<T> cards, Function<? super T, String> name) {
        return new Deck<>(name, cards, List.of());
    }

    /** Takes a card off the pile, for the game to lay somewhere. An empty pile is first made anew from the discards. */
    public Optional<T> draw(Dice dice) {
        if (pile.isEmpty()) {
            pile.addAll(discards);
            discards.clear();
        }
        return pile.isEmpty() ? Optional.empty() : Optional.of(dice.draw(pile, name));
    }

    /** Draws so many cards into the seat's hand, or as many as there are, and gives them. */
    public List<T> deal(Seat seat, int count, Dice dice) {
        List<T> dealt = new ArrayList<>();
        for (int card = 0; card < count; card++) {
            draw(dice).ifPresent(dealt::add);
        }
        dealt.forEach(card -> give(seat, card));
        return dealt;
    }

    /** Puts a card from elsewhere into the seat's hand. */
    public void give(Seat seat, T card) {
        List<T> hand = hands.computeIfAbsent(seat, any -> new ArrayList<>());
        hand.add(card);
        hand.sort(Comparator.comparing(name));
    }

    /** Takes a card that is there out of the seat's hand, for the game to lay somewhere. */
    public T take(Seat seat, T card) {
        if (!hands.getOrDefault(seat, new ArrayList<>()).remove(card)) {
            throw new IllegalArgumentException(seat + " does not hold " + name.apply(card));
        }
        return card;
    }

    /** Lays a card on the discards. For one from a hand, write {@code discard(take(seat, card))}. */
    public void discard(T card) {
        discards.add(card);
    }

    /** The seat's hand as it is now, in the order of the names, which tells nothing of how it was drawn. */
    public List<T> hand(Seat seat) {
        return List.copyOf(hands.getOrDefault(seat, List.of()));
    }

    /** The discards as they are now, the latest last. */
    public List<T> discards() {
        return List.copyOf(discards);
    }

    /** How many cards the pile has. */
    public int pileSize() {
        return pile.size();
    }

    /** A deck that shares nothing mutable with this one. */
    public Deck<T> copy() {
        Deck<T> copy = new Deck<>(name, pile, discards);
        hands.forEach((seat, hand) -> copy.hands.put(seat, new ArrayList<>(hand)));
        return copy;
    }

    /** A copy in which the pile and all hands but this seat's are dealt again. */
    public Deck<T> resample(Seat seat, Dice dice) {
        Deck<T> sample = copy();
        List<List<T>> unseen = new ArrayList<>();
        sample.hands.forEach((holder, hand) -> {
            if (holder != seat) {
                unseen.add(hand);
                sample.pile.addAll(hand);
            }
        });
        for (List<T> hand : unseen) {
            hand.replaceAll(card -> dice.draw(sample.pile, name));
            hand.sort(Comparator.comparing(name));
        }
        return sample;
    }
}
