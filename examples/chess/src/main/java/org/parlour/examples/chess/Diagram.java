package org.parlour.examples.chess;

import static org.parlour.examples.chess.Squares.bit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.parlour.api.Cell;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;

/**
 * The board as a viewer sees it. A piece carries the moves from its square, and a square those that end on it.
 * A king also castles by being dropped on its rook.
 *
 * @param fen the position, for chess programs
 * @param earlier the first position that could still come again
 * @param since the moves from there, by which a program sees a repetition
 */
public record Diagram(String fen, String earlier, List<String> since, Scene scene) implements Drawable {
    private static final List<String> FILES = List.of("a", "b", "c", "d", "e", "f", "g", "h");

    static Diagram of(Line line, List<Ply> moves, boolean forBlack) {
        Grid board = Grid.of("board", 8, 8, cell -> square(line, moves, 8 * cell.row() + cell.column()))
                .chequered();
        board = board.edges(FILES, board.rowNames());
        Deque<String> since = new ArrayDeque<>();
        Line first = line;
        for (Line before = line.before(); before != null; before = before.before()) {
            since.addFirst(Objects.requireNonNull(first.last()).text());
            first = before;
        }
        return new Diagram(
                Fen.write(line.position()),
                Fen.write(first.position()),
                List.copyOf(since),
                Scene.of(
                        forBlack ? board.turned() : board,
                        Seating.of(List.of(panel(line.position(), true), panel(line.position(), false)))));
    }

    private static Spot square(Line line, List<Ply> moves, int square) {
        Position position = line.position();
        Ply last = line.last();
        Spot spot = Spot.empty()
                .choosing(moves.stream()
                        .filter(ply -> ply.to() == square || (position.isCastling(ply) && ply.rook() == square))
                        .toList());
        if (last != null && (last.from() == square || last.to() == square)) {
            spot = spot.emphasis(Emphasis.MARKED);
        }
        if ((position.occupied() & bit(square)) == 0) {
            return spot;
        }
        if (square == position.king(position.whiteToMove) && position.isInCheck(position.whiteToMove)) {
            spot = spot.colour(Colour.RED).about(Text.of("check"));
        }
        Token piece = piece(position, square)
                .choosing(moves.stream().filter(ply -> ply.from() == square).toList());
        return spot.holding(
                last != null && last.to() == square
                        ? piece.via(List.of(new Cell(last.from() % 8, last.from() / 8)))
                                .id(last.text())
                        : piece);
    }

    private static Token piece(Position position, int square) {
        boolean white = (position.side(true) & bit(square)) != 0;
        Role role = position.roleAt(square);
        return Token.disc(ChessState.seat(white))
                .colour(white ? Colour.YELLOW : Colour.BLUE)
                .symbol(Text.plain(white ? role.capital() : role.letter))
                .picture((white ? "white-" : "black-") + role.letter + ".svg");
    }

    private static Panel panel(Position position, boolean white) {
        Panel panel = Panel.of(ChessState.seat(white)).fact(Text.of(white ? "white" : "black"));
        int lead = material(position, white) - material(position, !white);
        return lead > 0 ? panel.fact(Text.plain("+" + lead)) : panel;
    }

    private static int material(Position position, boolean white) {
        return Role.ALL.stream()
                .mapToInt(role -> role.pawns * Long.bitCount(position.all(role) & position.side(white)))
                .sum();
    }
}
