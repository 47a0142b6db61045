package org.parlour.api;

import java.util.ArrayList;
import java.util.List;

/**
 * A square of a board, counted from 0 at the bottom left. As a move it is written as on a chessboard, from {@code A1}.
 * After column {@code Z} come {@code AA} and {@code AB}.
 */
public record Cell(int column, int row) implements Move {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    /** Every cell of a board, row by row from the bottom. */
    public static List<Cell> grid(int columns, int rows) {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < columns * rows; index++) {
            cells.add(new Cell(index % columns, index / columns));
        }
        return List.copyOf(cells);
    }

    /** Every straight line of so many cells on a board: across, up and diagonal. */
    public static List<List<Cell>> lines(int columns, int rows, int length) {
        List<List<Cell>> lines = new ArrayList<>();
        for (Cell start : grid(columns, rows)) {
            for (int[] direction : DIRECTIONS) {
                List<Cell> line = new ArrayList<>();
                for (int step = 0; step < length; step++) {
                    line.add(new Cell(start.column + step * direction[0], start.row + step * direction[1]));
                }
                if (line.stream().allMatch(cell -> cell.column < columns && cell.row >= 0 && cell.row < rows)) {
                    lines.add(List.copyOf(line));
                }
            }
        }
        return List.copyOf(lines);
    }

    @Override
    public String text() {
        return letters(column) + (row + 1);
    }

    private static String letters(int column) {
        return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
    }
}
