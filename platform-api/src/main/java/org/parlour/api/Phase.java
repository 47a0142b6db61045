package org.parlour.api;

import java.util.Optional;

/**
 * What a match is waiting for. Everyone sees it, so it holds no secret. It is immutable.
 *
 * <p>The factories cover simple games. A game may implement it, say with a record for each kind of interruption.
 */
public interface Phase {
    /**
     * A word for this kind of decision, such as {@code buy}. While it stays the same, a seat that is still acting after
     * another's move is answering the same question, with the same timer. To ask such a seat afresh, change the name.
     */
    String name();

    /** The seats that must decide. Several answer one at a time, in any order. Empty only at the end. */
    Seats acting();

    /**
     * Seats that may move out of turn, as to challenge a claim. Nobody waits for them, so the game must be able to go
     * on without them.
     *
     * <p>Everyone sees this set, but only a seat itself learns whether it has any {@link State#moves}. So include every
     * seat that could have one, or the set would give a hand away.
     */
    default Seats optionalSeats() {
        return Seats.NONE;
    }

    /**
     * This phase with these {@link #optionalSeats}. Any of them that must decide is left out, so you may pass all the
     * seats.
     */
    default Phase withOptional(Seats seats) {
        Seats others = seats;
        for (Seat seat : acting()) {
            others = others.without(seat);
        }
        return new Phases.WithOptional(this, others);
    }

    /** What is being asked, such as "Bob is dying and needs a Peach". */
    default Text prompt() {
        if (isOver()) {
            return Text.of("parlour.over");
        }
        return Text.of(acting().size() == 1 ? "parlour.turn" : "parlour.waiting", acting());
    }

    /**
     * Whether a seat with only one legal move must still make it, as with a roll. Otherwise a host may play it for the
     * seat.
     */
    default boolean waitsForPlayer() {
        return false;
    }

    /** How the game ended, once it has. */
    default Optional<Outcome> outcome() {
        return Optional.empty();
    }

    /** Whether the game has ended. */
    default boolean isOver() {
        return outcome().isPresent();
    }

    /** It is the seat's turn. */
    static Phase turn(Seat seat) {
        return Phases.turn(seat);
    }

    /** It is the seat's turn to roll, which {@linkplain #waitsForPlayer waits for the player}. */
    static Phase roll(Seat seat) {
        return Phases.roll(seat);
    }

    /** A phase with this {@link #name}, in which all the seats must decide, in any order. */
    static Phase of(String name, Seats acting) {
        return new Phases.Asking(name, acting, false);
    }

    /** The game has ended. */
    static Phase over(Outcome outcome) {
        return new Phases.Over(outcome);
    }
}
