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

    /**
     * The name under which a simulation counts it. By default it is its text. Override it if several faces are one card
     * to a designer, as Attacks of every suit are. If it is empty, a move with it is counted by its verb alone.
     */
    default String cardKind() {
        return text();
    }

    /**
     * Says how it is drawn: it is given a card with only its label, and may add a picture, a colour, a cost or a
     * sentence.
     */
    default Card draw(Card card) {
        return card;
    }
}
