package org.parlour.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DeckTest {
    private static final Dice FIRST = (count, name) -> 0;
    private static final Seat BOB = Seat.of(1);

    private final Deck<String> deck = Deck.of(List.of("a", "b", "c", "d"), card -> card);

    @Test
    void theDiscardsBecomeThePileAndThenNothingIsLeft() {
        deck.deal(Seat.FIRST, 4, FIRST);
        deck.discard(deck.take(Seat.FIRST, "c"));

        assertThat(deck.deal(BOB, 2, FIRST)).containsExactly("c");
        assertThat(deck.hand(Seat.FIRST)).containsExactly("a", "b", "d");
        assertThat(deck.discards()).isEmpty();
    }

    @Test
    void aSampleKeepsOnlyWhatTheSeatHasSeen() {
        deck.deal(Seat.FIRST, 1, FIRST);
        deck.deal(BOB, 1, FIRST);
        deck.discard(deck.draw(FIRST).orElseThrow());

        Deck<String> sample = deck.resample(Seat.FIRST, FIRST);

        assertThat(List.of(deck.hand(BOB), sample.hand(BOB), sample.hand(Seat.FIRST), sample.discards()))
                .containsExactly(List.of("d"), List.of("b"), List.of("a"), List.of("c"));
    }
}
