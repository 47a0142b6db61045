package org.parlour.launcher.play;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** What a session is waiting for. It ends with a line that is typed, or by falling due. */
sealed interface Wait permits Asking, Call, Thinking {
    /** Whose secrets may be shown meanwhile. */
    Seats viewer();

    /** The person who may move now. */
    default Optional<Seat> mover() {
        return Optional.empty();
    }

    /** That person's legal moves. */
    default List<Move> moves() {
        return List.of();
    }

    /** What to do, besides choosing a move. */
    Text advice();

    /** The whole seconds until a timeout, if there is a timer. */
    default Optional<Long> secondsLeft() {
        return Optional.empty();
    }

    /** Takes a line that is not a command, and says whether the wait is over. */
    boolean answer(String line);

    boolean isDue();

    /** Does what has fallen due, which ends the wait. */
    void expire();

    /** Lets go of any work in hand. */
    default void abandon() {}
}
