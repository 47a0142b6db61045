package org.parlour.games.blocks;

import java.util.List;
import java.util.function.Function;
import org.parlour.api.Cell;

/** Boards as text, top row first. */
final class Drawing {
    private Drawing() {}

    static String blocks(BlocksView view) {
        return draw(view, cell -> view.blocks().contains(cell) ? "X" : ".");
    }

    static String draw(BlocksView view, Function<Cell, String> square) {
        StringBuilder picture = new StringBuilder();
        for (int row = view.rows() - 1; row >= 0; row--) {
            for (int column = 0; column < view.columns(); column++) {
                picture.append(square.apply(new Cell(column, row))).append(column + 1 < view.columns() ? " " : "\n");
            }
        }
        return picture.toString();
    }

    static Board board(String picture) {
        List<String> lines = picture.replace(" ", "").lines().toList();
        Board board = new Board(lines.get(0).length(), lines.size());
        board.cells().stream()
                .filter(cell -> lines.get(lines.size() - 1 - cell.row()).charAt(cell.column()) == 'X')
                .forEach(board::place);
        return board;
    }
}
