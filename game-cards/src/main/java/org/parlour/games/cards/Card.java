package org.parlour.games.cards;

import org.parlour.api.Text;

/**
 * A card's face. The deck has some faces twice, and the two are interchangeable.
 *
 * @param index its place among the deck's different faces, from 0
 * @param text how it is written in moves and records, such as {@code escape-10D}
 */
public record Card(int index, String text, Kind kind, String rank, Suit suit) implements Named {
    /** Its suit and rank, such as {@code ♦10}. */
    public String corner() {
        return suit.symbol() + rank;
    }

    @Override
    public Text label() {
        return Text.of("card", kind.label(), corner());
    }

    @Override
    public String toString() {
        return text;
    }
}
