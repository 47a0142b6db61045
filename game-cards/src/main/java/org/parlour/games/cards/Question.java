package org.parlour.games.cards;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Phase;
import org.parlour.api.Seats;

/**
 * What one seat is being asked. Each kind is an immutable record of public facts, with all that is needed to go on
 * after the answer, so a match can be copied or saved in the middle of any interruption.
 */
interface Question extends Phase {
    Actor asked();

    @Override
    default Seats acting() {
        return Seats.of(asked().seat());
    }

    /** The Attack that this question interrupts. */
    default Optional<Attack> interrupts() {
        return Optional.empty();
    }

    /** Whether any answer to this kind of question, by any character, begins with the verb. */
    boolean accepts(Verb verb);

    /** Adds every legal answer, those with a card first. */
    void offer(Table table, Player player, List<CardsMove> moves);

    /** Why a move with an accepted verb is not a legal answer: the first reason, in the rules' order. */
    @Nullable
    Objection objection(Table table, Player player, CardsMove move);

    /** Plays a legal answer, and runs on to the next question or the end. */
    void answer(Table table, Player player, CardsMove move, Context context);

    /** The answer of a player whose time has run out. */
    CardsMove onTimeout(Table table, Player player);
}
