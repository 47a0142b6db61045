package org.parlour.api;

/**
 * A {@link State} or a script that can say who is ahead. Bots then judge positions with it, and need not play to the
 * end.
 */
public interface Evaluable {
    /**
     * The seat's prospects in a match that is not over, from 0 for lost to 1 for won. With two seats, theirs add up to 1.
     * It is called on a bot's own samples, so it may read their secrets, and very often, so be quick.
     */
    double evaluate(Seat seat);

    /**
     * A hash of the position, which different positions almost never share, or 0 for none. It makes a search faster.
     */
    default long key() {
        return 0;
    }
}
