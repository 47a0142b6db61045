package org.parlour.games.cards;

import org.parlour.api.Seat;
import org.parlour.api.script.Counter;
import org.parlour.api.script.Script;
import org.parlour.api.script.Value;

/** Whose turn it is, and what has been used in it. Everyone knows all of it. */
final class Turn {
    final Counter number;
    final Value<Seat> seat;
    final Value<Stage> stage;
    final Value<Boolean> attacked;
    final Value<Boolean> drank;
    final Value<Boolean> discarded;

    /** What the next Attack will do. */
    final Counter damage;

    final Counter given;
    final Counter exchanged;

    Turn(Script script) {
        number = script.counter("turn", 0);
        seat = script.value(Seat.FIRST);
        stage = script.value(Stage.JUDGEMENT);
        attacked = script.value(false);
        drank = script.value(false);
        discarded = script.value(false);
        damage = script.counter("damage", 1);
        given = script.counter("given", 0);
        exchanged = script.counter("exchanged", 0);
    }

    /** Gives the next turn to the seat. */
    void begin(Seat next) {
        number.add(1);
        seat.set(next);
        stage.set(Stage.JUDGEMENT);
        attacked.set(false);
        drank.set(false);
        discarded.set(false);
        damage.set(1);
        given.set(0);
        exchanged.set(0);
    }
}
