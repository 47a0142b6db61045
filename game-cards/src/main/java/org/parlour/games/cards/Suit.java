package org.parlour.games.cards;

/** A card's suit, which matters only when the card is judged. */
public enum Suit {
    SPADES("♠"),
    HEARTS("♥"),
    CLUBS("♣"),
    DIAMONDS("♦");

    private final String symbol;

    Suit(String symbol) {
        this.symbol = symbol;
    }

    static Suit of(char letter) {
        return values()["SHCD".indexOf(letter)];
    }

    /** Its sign. */
    public String symbol() {
        return symbol;
    }

    /** Whether it is printed in red. */
    public boolean isRed() {
        return this == HEARTS || this == DIAMONDS;
    }
}
