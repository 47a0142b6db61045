package org.parlour.examples.hamlets;

import java.util.List;
import org.parlour.api.Cell;

/** The sides of a square, clockwise. */
enum Side {
    NORTH(0, 1),
    EAST(1, 0),
    SOUTH(0, -1),
    WEST(-1, 0);

    static final List<Side> ALL = List.of(values());

    final int right;
    final int up;

    Side(int right, int up) {
        this.right = right;
        this.up = up;
    }

    Cell of(Cell cell) {
        return new Cell(cell.column() + right, cell.row() + up);
    }

    Side opposite() {
        return turned(2);
    }

    Side turned(int quarters) {
        return ALL.get((quarters() + quarters) & 3);
    }

    /** Quarter turns clockwise from the north. */
    @SuppressWarnings("EnumOrdinal") // The sides are declared clockwise.
    int quarters() {
        return ordinal();
    }
}
