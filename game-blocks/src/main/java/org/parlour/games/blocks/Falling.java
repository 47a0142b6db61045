package org.parlour.games.blocks;

import org.parlour.api.Cell;

/** Where a block comes to rest. */
final class Falling {
    private Falling() {}

    static Cell landing(Board board, Cell touched) {
        int row = touched.row();
        while (!stops(board, touched.column(), row)) {
            row--;
        }
        return board.cell(touched.column(), row);
    }

    private static boolean stops(Board board, int column, int row) {
        return row == 0 || board.hasBlock(column, row - 1) || formsBridge(board, column, row);
    }

    private static boolean formsBridge(Board board, int column, int row) {
        return board.hasBlock(column - 1, row) && board.hasBlock(column + 1, row);
    }
}
