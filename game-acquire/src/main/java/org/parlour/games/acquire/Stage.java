package org.parlour.games.acquire;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Context;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.games.acquire.AcquireView.Merging;

/** A point in a turn where the game waits, with the rule that applies there. It is immutable and holds no secret. */
interface Stage extends Phase {
    /** Whose turn it is. */
    Seat onTurn();

    /** Who must decide: in a merger, not always the player on turn. */
    default Seat decider() {
        return onTurn();
    }

    @Override
    default Seats acting() {
        return Seats.of(decider());
    }

    /** The decider's legal moves. */
    List<Action> moves(Tabletop table);

    /** Plays one of the moves, and runs on to the next stage. */
    Stage play(Action move, Tabletop table, Context context);

    default Action timeoutMove(Tabletop table) {
        return moves(table).get(0);
    }

    /** Whether the game may be ended here, provided that the end condition holds. */
    default boolean allowsEnding() {
        return false;
    }

    /** The merger that is under way. */
    default Optional<Merging> merging() {
        return Optional.empty();
    }
}
