package org.parlour.api;

/** One answer to a decision: an immutable value with {@code equals}, such as a record or an enum constant. */
public interface Move {
    /** The one way to write this move, in records and at the prompt. It never begins with {@code /}. */
    String text();

    /** The move in the player's language, for a button. */
    default Text label() {
        return Text.plain(text());
    }

    /** What a simulation counts it as, such as {@code buy tower}. Unless overridden, it is the first two words of its text. */
    default String moveKind() {
        String text = text();
        int end = text.indexOf(' ', text.indexOf(' ') + 1);
        return end < 0 ? text : text.substring(0, end);
    }

    /** Whether a person is asked before it is played, as for a move that ends the game. */
    default boolean needsConfirmation() {
        return false;
    }

    /**
     * Whether it is only a part of the seat's move, as a tile that is tried on a square is. The seat then goes on, on a
     * copy that nobody else sees, until it plays a part that is not. The parts are one step, joined by semicolons. Such
     * a part must draw and reveal nothing, and {@link State#timeoutMove} must lead from it to the draft's end.
     */
    default boolean isDraftPart() {
        return false;
    }

    /** A move that is only its text, such as {@code pass}. */
    static Move of(String text) {
        return of(text, Text.plain(text));
    }

    /** A move that is only its text, with a {@link #label}. */
    static Move of(String text, Text label) {
        record Word(String text, Text label) implements Move {}
        return new Word(text, label);
    }
}
