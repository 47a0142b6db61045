package org.parlour.games.blocks;

import org.parlour.api.Cell;

/** What a final board is worth. */
record Scoring(int blockPoints, int stackPoints, int gapPoints) {
    int points(Board board, Cell cell) {
        if (board.hasBlock(cell.column(), cell.row())) {
            return blockPoints + stackPoints * board.blocksBelow(cell);
        }
        return board.blocksAbove(cell) > 0 ? gapPoints : 0;
    }

    int total(Board board) {
        int total = 0;
        for (Cell cell : board.cells()) {
            total += points(board, cell);
        }
        return total;
    }
}
