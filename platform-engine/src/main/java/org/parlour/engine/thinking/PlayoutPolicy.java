package org.parlour.engine.thinking;

import java.util.List;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.playout.SeededDice;

/** How the seats move in a {@link RandomPlayout}. */
interface PlayoutPolicy<M extends Move> {
    default void beginPlayout() {}

    M choose(State<M> state, Seat seat);

    /** Any sensible move. */
    static <M extends Move> PlayoutPolicy<M> uniform(SeededDice dice) {
        return (state, seat) -> {
            List<M> moves = state.sensibleMoves(seat);
            return moves.get(dice.choose(moves.size()));
        };
    }
}
