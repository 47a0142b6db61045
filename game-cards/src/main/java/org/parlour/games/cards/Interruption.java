package org.parlour.games.cards;

import java.util.Optional;

/** A question in the middle of an Attack, to which {@code pass} is always an answer. */
interface Interruption extends Question {
    Attack attack();

    @Override
    default Optional<Attack> interrupts() {
        return Optional.of(attack());
    }

    @Override
    default CardsMove onTimeout(Table table, Player player) {
        return CardsMove.PASS;
    }
}
