package org.parlour.games.cards;

import org.parlour.api.Text;
import org.parlour.api.script.Face;

/**
 * A card's face. The deck has some faces twice, and the two are interchangeable.
 *
 * @param index its place among the deck's different faces, from 0, by which cards are sorted
 * @param text how it is written in moves and records, such as {@code escape-10D}
 */
public record Card(int index, String text, Kind kind, String rank, Suit suit) implements Face, Comparable<Card> {
    /** Its suit and rank, such as {@code ♦10}. */
    public String corner() {
        return suit.symbol() + rank;
    }

    boolean is(Kind other) {
        return kind == other;
    }

    @Override
    public Text label() {
        return Text.of("card", kind.label(), corner());
    }

    @Override
    public String cardKind() {
        return text.substring(0, text.lastIndexOf('-'));
    }

    @Override
    public int compareTo(Card other) {
        return Integer.compare(index, other.index);
    }

    @Override
    public String toString() {
        return text;
    }
}
