package org.parlour.games.cards;

import org.parlour.api.Text;
import org.parlour.api.script.Face;

/** A kind of card, with the rank and suit of each card that the deck has of it. */
public enum Kind implements Face {
    ATTACK("7S 8S 8S 9S 9S 10S 10S 10H 10H JH 2C 3C 4C 5C 6C 7C 8C 8C 9C 9C 10C 10C JC JC 6D 7D 8D 9D 10D KD"),
    ESCAPE("2H 2H KH 2D 2D 3D 4D 5D 6D 7D 8D 9D 10D JD JD"),
    PEACH("3H 4H 6H 7H 8H 9H QH QD"),
    WINE("3S 9S 3C 9C 9D"),
    PEACHGARDEN("AH"),
    WEALTH("7H 8H 9H JH"),
    CAPTURE("6S 6H 6C"),
    STARVATION("10S 4C");

    final String corners;

    Kind(String corners) {
        this.corners = corners;
    }

    /** How it is written in a card's text. */
    public String word() {
        return text();
    }

    /** What it does. */
    public Text about() {
        return Text.of("does." + word());
    }

    /** Whether it is played on another player. */
    boolean needsTarget() {
        return this == ATTACK || isTool();
    }

    /** Whether it is a delayed tool, which is laid on another player and judged in their turn. */
    boolean isTool() {
        return this == CAPTURE || this == STARVATION;
    }
}
