package org.parlour.api;

import java.time.Duration;
import java.util.List;

/**
 * A question put to one seat, with all that the seat may use to answer it. Only the platform implements it.
 *
 * @param <M> the game's moves
 */
public interface Decision<M extends Move> {
    /** The seat that is asked. */
    Seat seat();

    /** How many seats the match has. */
    int players();

    /** What the seat sees. */
    View view();

    /**
     * The legal moves, but for those of {@link #compounds}. There is at least one if the seat must decide. In a
     * {@linkplain Move#isDraftPart draft}, they are the next parts.
     */
    List<M> moves();

    /** More legal moves, which are too many to list. {@link Compound#sample} gives one. */
    List<Compound<M>> compounds();

    /**
     * A new state that fits all that the seat knows, to play ahead on. Its secrets are guesses.
     *
     * @throws IllegalArgumentException if the game has secrets and does not override {@link State#resample}
     */
    State<M> sample();

    /** The bot's own dice, with no log: for its random choices, and to pass to {@link State#play} on a sample. */
    Context context();

    /** How much longer the host will wait for the move. */
    Duration timeLeft();
}
