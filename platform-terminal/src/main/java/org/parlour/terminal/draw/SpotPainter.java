package org.parlour.terminal.draw;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;

/** One spot of a grid, drawn in whatever width there is. Tokens matter most, then the symbol, then the label. */
final class SpotPainter {
    private static final AttributedString VACANT = Lines.of("·", Styles.FAINT);

    private final Spot spot;
    private final ElementFormatter formatter;
    private final AttributedString label;
    private final AttributedString symbol;

    SpotPainter(Spot spot, ElementFormatter formatter) {
        this.spot = spot;
        this.formatter = formatter;
        this.label = formatter.say(
                spot.label(),
                spot.emphasis() == Emphasis.MARKED ? Styles.STRONG.underline() : Styles.emphasised(Styles.PLAIN, spot));
        this.symbol = formatter.symbol(spot, Styles.emphasised(Styles.STRONG, spot));
    }

    /** The width of all that is written on it. Pawns are left out, or the board would change size as they move. */
    int fullWidth() {
        return Math.max(Lines.spaced(label, symbol).columnLength(), coverWidth());
    }

    /** The same with no space between its label and its symbol. */
    int closeWidth() {
        return Math.max(close().columnLength(), coverWidth());
    }

    /** The width of its symbol, or else its label. */
    int leastWidth() {
        return Math.max((symbol.isEmpty() ? label : symbol).columnLength(), coverWidth());
    }

    /** The width without its label. */
    int bareWidth() {
        return Math.max(symbol.columnLength(), coverWidth());
    }

    /** As a place on a track: its words at the left, so that numbers line up, and then its pawns. */
    AttributedString onTrack(int width) {
        return cover().map(token -> covered(token, width)).orElseGet(() -> {
            AttributedString pawns = pawns(width);
            int room = width - pawns.columnLength();
            AttributedString words = pawns.isEmpty()
                    ? fitting(
                            room,
                            marked(Lines.spaced(label, symbol)),
                            Lines.spaced(label, symbol),
                            close(),
                            symbol,
                            label)
                    : fitting(room, Lines.spaced(label, symbol), label);
            AttributedString before = Lines.left(words, Math.min(room, words.columnLength() + 1));
            return Lines.concat(coloured(before), pawns, coloured(Lines.blank(room - before.columnLength())));
        });
    }

    /** As a cell of a board, with everything in the middle. */
    AttributedString onBoard(int width) {
        if (!spot.tokens().isEmpty()) {
            return onTrack(width);
        }
        AttributedString words = fitting(width, Lines.spaced(label, symbol), close(), symbol, label);
        if (words.isEmpty()) {
            return coloured(
                    Lines.centre(spot.emphasis() == Emphasis.MARKED ? Lines.of("*", Styles.STRONG) : VACANT, width));
        }
        return coloured(Lines.centre(fitting(width, marked(words), words), width));
    }

    /** A symbol that begins with a digit would run into a number. */
    private AttributedString close() {
        return !symbol.isEmpty() && Character.isDigit(symbol.charAt(0))
                ? Lines.spaced(label, symbol)
                : Lines.concat(label, symbol);
    }

    private Optional<Token> cover() {
        boolean alone = spot.tokens().size() == 1;
        return spot.tokens().stream()
                .filter(token ->
                        alone && token.shape() != Token.Shape.PAWN && token.at().isEmpty())
                .findFirst();
    }

    private int coverWidth() {
        // Pawns that walk are left out, as in fullWidth.
        List<Token> lying = spot.tokens().stream()
                .filter(token -> token.shape() != Token.Shape.PAWN || token.at().isPresent())
                .toList();
        return cover().map(this::face).orElse(formatter.signs(lying)).columnLength();
    }

    private AttributedString face(Token cover) {
        AttributedString sign = formatter.sign(cover);
        return sign.isEmpty()
                ? Lines.restyle(Lines.spaced(label, symbol), style -> ElementFormatter.badge(cover))
                : sign;
    }

    private AttributedString covered(Token token, int width) {
        AttributedString face = Lines.clip(face(token), width);
        int spare = width - face.columnLength();
        if (token.shape() == Token.Shape.BLOCK) {
            String fill = token.emphasis() == Emphasis.MARKED ? "▓" : "█";
            return Lines.concat(
                    Lines.of(fill.repeat(spare - spare / 2), Styles.of(token)),
                    face,
                    Lines.of(fill.repeat(spare / 2), Styles.of(token)));
        }
        boolean marked = token.emphasis() == Emphasis.MARKED || spot.emphasis() == Emphasis.MARKED;
        AttributedString disc = spare < 2 ? face : Lines.of((marked ? "[" : " ") + face + (marked ? "]" : " "));
        return Lines.centre(Lines.restyle(disc, style -> ElementFormatter.badge(token)), width);
    }

    private AttributedString pawns(int width) {
        AttributedString crowd = formatter.tokens(spot.tokens());
        return crowd.columnLength() <= width ? crowd : Lines.clip(formatter.signs(spot.tokens()), width);
    }

    private AttributedString marked(AttributedString face) {
        return spot.emphasis() == Emphasis.MARKED
                ? Lines.concat(Lines.of("[", Styles.STRONG), face, Lines.of("]", Styles.STRONG))
                : face;
    }

    private AttributedString coloured(AttributedString face) {
        return spot.colour()
                .map(colour -> Lines.restyle(face, style -> Styles.on(colour, style)))
                .orElse(face);
    }

    private static AttributedString fitting(int width, AttributedString... choices) {
        return Stream.of(choices)
                .filter(choice -> !choice.isEmpty() && choice.columnLength() <= width)
                .findFirst()
                .orElse(AttributedString.EMPTY);
    }
}
