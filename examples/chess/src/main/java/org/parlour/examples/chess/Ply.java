package org.parlour.examples.chess;

import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Text;

/** One side's move, written as in UCI. To castle is to move the king two squares. */
record Ply(int from, int to, @Nullable Role promotion) implements Move {
    @Override
    public String text() {
        return Squares.name(from) + Squares.name(to) + (promotion == null ? "" : promotion.letter);
    }

    /** The rook's square, if this is castling. */
    int rook() {
        return to > from ? from + 3 : from - 4;
    }

    @Override
    public String moveKind() {
        return promotion == null ? "move" : "promote " + promotion.letter;
    }

    @Override
    public Text label() {
        return promotion == null ? Text.plain(text()) : Text.of("promote", promotion.title(), Squares.name(to));
    }
}
