package org.parlour.api.script;

import org.parlour.api.Text;
import org.parlour.api.scene.Card;

/**
 * A card, tile or other thing that says how it is written and drawn. Zones and questions take any immutable value with
 * {@code equals}: an enum constant, a number, a string, a seat or a move needs no {@code Face}. Things that are equal are
 * interchangeable. A hand is sorted by their natural order, or else by their text.
 */
public interface Face {
    /** One word for it in moves and records. Unless overridden, {@code TWO_WORDS} is {@code two-words}. */
    default String text() {
        return Names.plainWord(this);
    }

    /** Its name for players. Unless overridden, it is the text under {@code name.WORD}, or else the word itself. */
    default Text label() {
        return Names.title(text());
    }

    /** What a simulation counts it as, if several faces are one card to a designer. Empty counts a move with it by its verb alone. */
    default String cardKind() {
        return text();
    }

    /** Adds a picture, a colour, a cost or a sentence to its card, which has only its label. */
    default Card draw(Card card) {
        return card;
    }
}
