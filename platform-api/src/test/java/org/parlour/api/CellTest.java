package org.parlour.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CellTest {
    @Test
    void cellsAreWrittenFromTheBottomLeft() {
        assertThat(Cell.grid(2, 2)).map(Cell::text).containsExactly("A1", "B1", "A2", "B2");
    }

    @Test
    void boardsHaveTheirKnownNumbersOfLines() {
        assertThat(Cell.lines(3, 3, 3)).hasSize(8);
        assertThat(Cell.lines(7, 6, 4)).hasSize(69);
    }
}
