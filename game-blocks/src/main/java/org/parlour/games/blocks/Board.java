package org.parlour.games.blocks;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Cell;

/** Which squares have blocks. It knows nothing of how they fall or what they are worth. */
final class Board {
    private final int columns;
    private final int rows;
    private final List<Cell> cells;
    private final List<Cell> empty;
    private final List<Cell> blocks;

    /** For each column, one bit for each row that has a block. */
    private final int[] filled;

    Board(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        this.cells = Cell.grid(columns, rows);
        this.empty = new ArrayList<>(cells);
        this.blocks = new ArrayList<>(cells.size());
        this.filled = new int[columns];
    }

    Board(Board original) {
        this.columns = original.columns;
        this.rows = original.rows;
        this.cells = original.cells;
        this.empty = new ArrayList<>(original.empty);
        this.blocks = new ArrayList<>(cells.size());
        this.blocks.addAll(original.blocks);
        this.filled = original.filled.clone();
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    Cell cell(int column, int row) {
        return cells.get(row * columns + column);
    }

    /** Every square, row by row from the bottom. */
    List<Cell> cells() {
        return cells;
    }

    /** The empty squares, row by row from the bottom. The list follows the board. */
    List<Cell> empty() {
        return empty;
    }

    /** The squares with blocks, oldest first. The list follows the board. */
    List<Cell> blocks() {
        return blocks;
    }

    void place(Cell cell) {
        filled[cell.column()] |= 1 << cell.row();
        empty.remove(cell);
        blocks.add(cell);
    }

    /** Whether there is a block. Beyond the edge there is none. */
    boolean hasBlock(int column, int row) {
        return column >= 0 && column < columns && (filled[column] >> row & 1) != 0;
    }

    int blocksBelow(Cell cell) {
        return Integer.bitCount(filled[cell.column()] & ((1 << cell.row()) - 1));
    }

    int blocksAbove(Cell cell) {
        return Integer.bitCount(filled[cell.column()] >> (cell.row() + 1));
    }
}
