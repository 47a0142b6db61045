package org.parlour.examples.hamlets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Cell;

/** A square valley within a wall, and the tiles laid in it. Its squares go row by row from A1. */
record Valley(List<@Nullable Laid> squares) {
    static final int SIZE = 7;
    static final List<Cell> CELLS = Cell.grid(SIZE, SIZE);
    static final Valley EMPTY = new Valley(Collections.nCopies(CELLS.size(), null));

    /** A whole road, hamlet or wood, with what it is worth once it is closed. */
    record Feature(Land land, List<Cell> cells, boolean closed, int worth) {}

    static boolean contains(Cell cell) {
        return Math.min(cell.column(), cell.row()) >= 0 && Math.max(cell.column(), cell.row()) < SIZE;
    }

    @Nullable
    Laid at(Cell cell) {
        return contains(cell) ? squares.get(cell.row() * SIZE + cell.column()) : null;
    }

    Valley with(Cell cell, @Nullable Laid laid) {
        List<@Nullable Laid> next = new ArrayList<>(squares);
        next.set(cell.row() * SIZE + cell.column(), laid);
        return new Valley(Collections.unmodifiableList(next));
    }

    boolean isBesideATile(Cell cell) {
        for (Side side : Side.ALL) {
            if (at(side.of(cell)) != null) {
                return true;
            }
        }
        return false;
    }

    /** The empty squares beside a tile where this one fits. */
    List<Cell> squaresFor(Tile tile) {
        List<Cell> cells = new ArrayList<>(CELLS);
        cells.removeIf(cell ->
                at(cell) != null || !isBesideATile(cell) || turnsFor(tile, cell).isEmpty());
        return cells;
    }

    /** The sides to which the tile's top can lie there. */
    List<Side> turnsFor(Tile tile, Cell cell) {
        List<Side> tops = new ArrayList<>(Side.ALL);
        tops.removeIf(top -> !fits(new Laid(tile, top), cell));
        return tops;
    }

    private boolean fits(Laid laid, Cell cell) {
        for (Side side : Side.ALL) {
            Laid neighbour = at(side.of(cell));
            if (neighbour != null && neighbour.on(side.opposite()) != laid.on(side)) {
                return false;
            }
        }
        return !laid.repeatsALesserTurn();
    }

    /** Follows the land from a tile to all that it joins. The wall closes whatever reaches it. */
    Feature feature(Cell start, Land land) {
        List<Cell> cells = new ArrayList<>(List.of(start));
        boolean closed = true;
        int worth = 0;
        for (int reached = 0; reached < cells.size(); reached++) {
            Cell cell = cells.get(reached);
            List<Side> sides = tileAt(cell).sidesOf(land);
            worth += land.worth(sides.size(), reached + 1);
            for (Side side : sides) {
                Cell next = side.of(cell);
                if (at(next) == null) {
                    closed &= !contains(next);
                } else if (!cells.contains(next)) {
                    cells.add(next);
                }
            }
        }
        return new Feature(land, cells, closed, worth);
    }

    Laid tileAt(Cell cell) {
        return Objects.requireNonNull(at(cell));
    }
}
