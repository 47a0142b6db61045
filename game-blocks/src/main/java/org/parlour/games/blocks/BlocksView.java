package org.parlour.games.blocks;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Cell;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Scene;

/**
 * A board as everyone sees it.
 *
 * @param blocks the squares with blocks, oldest first
 * @param touched where the latest block appeared, before it fell
 * @param blocksLeft how many blocks are still to drop
 * @param score the points, once the game is over
 */
public record BlocksView(
        int columns, int rows, List<Cell> blocks, Optional<Cell> touched, int blocksLeft, Optional<Score> score)
        implements Drawable {
    /** A view with its own copy of the list. */
    public BlocksView {
        blocks = List.copyOf(blocks);
    }

    /**
     * The points of a final board.
     *
     * @param squares those that are worth anything, row by row from the bottom
     */
    public record Score(List<Square> squares, int total) {
        /** A score with its own copy of the list. */
        public Score {
            squares = List.copyOf(squares);
        }

        /** What one square is worth. */
        public record Square(Cell cell, int points) {}

        /** What any square is worth. */
        public int points(Cell cell) {
            return squares.stream()
                    .filter(square -> square.cell().equals(cell))
                    .mapToInt(Square::points)
                    .sum();
        }
    }

    @Override
    public Scene scene() {
        return new BlocksScene(this).draw();
    }
}
