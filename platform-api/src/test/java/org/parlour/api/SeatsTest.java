package org.parlour.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SeatsTest {
    @Test
    void aSetOfSeatsIsInSeatOrder() {
        assertThat(Seats.of(Seat.of(4)).with(Seat.of(1))).containsExactly(Seat.of(1), Seat.of(4));
    }

    @Test
    void theLargestTableHasAllItsSeats() {
        assertThat(Seats.all(32).without(Seat.FIRST))
                .hasSize(31)
                .startsWith(Seat.of(1))
                .endsWith(Seat.of(31));
        assertThat(Seat.of(31).next(32)).isSameAs(Seat.FIRST);
    }
}
