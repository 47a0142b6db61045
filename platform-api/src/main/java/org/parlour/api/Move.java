package org.parlour.api;

/** One answer to a decision: an immutable value with {@code equals}, such as a record or an enum constant. */
public interface Move {
    /** The one way to write this move, in records and at the prompt. It never begins with {@code /}. */
    String text();

    /** The move in the player's language, for a button. */
    default Text label() {
        return Text.plain(text());
    }

    /**
     * The name under which a simulation counts it with moves like it, such as {@code buy tower}. By default it is the
     * first two words of its text.
     */
    default String moveKind() {
        String text = text();
        int end = text.indexOf(' ', text.indexOf(' ') + 1);
        return end < 0 ? text : text.substring(0, end);
    }

    /** Whether a person must confirm it before it is played, as for a move that ends the game. */
    default boolean needsConfirmation() {
        return false;
    }

    /**
     * Whether it is a part of a <i>draft</i>: several small moves that a seat tries out and may take back, such as
     * laying a tile and then a settler. The parts are played on a copy that nobody else sees. The first move that is no
     * such part ends the draft, which is then recorded as one step, with semicolons between its moves.
     *
     * <p>A part must take no chance outcome and reveal nothing, and {@link State#timeoutMove} must lead from it to the
     * draft's end.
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
