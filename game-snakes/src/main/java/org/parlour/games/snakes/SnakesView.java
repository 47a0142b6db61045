package org.parlour.games.snakes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.parlour.api.Cell;
import org.parlour.api.Seat;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Scene;

/**
 * A race as everyone sees it, with all that a front end needs to draw and animate it.
 *
 * @param firstSquare 1, or 0 in a match where a token starts off the board
 * @param lastSquare the square to reach
 * @param jumps the snakes and the ladders
 * @param tokens each seat's square, in seat order
 * @param lastTurn the latest roll and what came of it; none before the first
 * @param turn who must roll; nobody once the game is over
 * @param winner who reached the last square
 */
public record SnakesView(
        int firstSquare,
        int lastSquare,
        List<Jump> jumps,
        List<Integer> tokens,
        Optional<Turn> lastTurn,
        Optional<Seat> turn,
        Optional<Seat> winner)
        implements Drawable {
    /** A view with its own copies of the lists. */
    public SnakesView {
        jumps = List.copyOf(jumps);
        tokens = List.copyOf(tokens);
    }

    /**
     * One roll.
     *
     * @param landed where the die took the token: {@code from}, if it would have passed the last square
     * @param to where the token ended: {@code landed}, unless a snake or a ladder begins there
     */
    public record Turn(Seat seat, int die, int from, int landed, int to) {
        /** The squares that the token touched, in order, from {@code from} to {@code to}. */
        public List<Integer> path() {
            List<Integer> path = new ArrayList<>();
            IntStream.rangeClosed(from, landed).forEach(path::add);
            if (to != landed) {
                path.add(to);
            }
            return List.copyOf(path);
        }
    }

    /** The square of a seat's token. */
    public int square(Seat seat) {
        return tokens.get(seat.index());
    }

    /** How many cells wide the board is drawn. */
    public int columns() {
        return (int) Math.ceil(Math.sqrt(lastSquare));
    }

    /** How many cells high the board is drawn. */
    public int rows() {
        return cell(lastSquare).row() + 1;
    }

    /** Where a square is drawn. The track winds to and fro from the bottom left; square 0 lies below square 1. */
    public Cell cell(int square) {
        if (square == Board.OFF) {
            return new Cell(0, 0);
        }
        int row = (square - 1) / columns();
        int along = (square - 1) % columns();
        return new Cell(row % 2 == 0 ? along : columns() - 1 - along, firstSquare == Board.OFF ? row + 1 : row);
    }

    @Override
    public Scene scene() {
        return new SnakesScene(this).draw();
    }
}
