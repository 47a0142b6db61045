package org.parlour.examples.tictactoe;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Cell;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.View;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Spot;

/** Three in a row on a board of three by three. */
public final class TicTacToe implements Game {
    private static final List<Cell> CELLS = Cell.grid(3, 3);
    private static final List<List<Cell>> LINES = Cell.lines(3, 3, 3);

    @Override
    public Info info() {
        return Info.of("tic-tac-toe", 2, 2);
    }

    @Override
    public State<Cell> start(Setup setup, Context context) {
        return new Board(new HashMap<>());
    }

    private record Board(Map<Cell, Seat> marks) implements State<Cell> {
        @Override
        public Phase phase() {
            for (List<Cell> line : LINES) {
                Seat owner = marks.get(line.get(0));
                if (owner != null && owner == marks.get(line.get(1)) && owner == marks.get(line.get(2))) {
                    return Phase.over(Outcome.win(owner));
                }
            }
            return marks.size() == CELLS.size() ? Phase.over(Outcome.draw()) : Phase.turn(Seat.of(marks.size() % 2));
        }

        @Override
        public List<Cell> moves(Seat seat) {
            return CELLS.stream().filter(cell -> !marks.containsKey(cell)).toList();
        }

        @Override
        public void play(Seat seat, Cell cell, Context context) {
            marks.put(cell, seat);
            context.tell("marks", seat, cell);
        }

        @Override
        public State<Cell> copy() {
            return new Board(new HashMap<>(marks));
        }

        @Override
        public View view(Seats viewer) {
            return Scene.of(Grid.of("board", 3, 3, cell -> {
                Seat owner = marks.get(cell);
                return owner == null ? Spot.empty().choosing(cell) : Spot.token(owner, owner == Seat.FIRST ? "X" : "O");
            }));
        }
    }
}
