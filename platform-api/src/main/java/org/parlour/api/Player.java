package org.parlour.api;

import java.util.Optional;

/**
 * Whoever decides for a seat. A host may make a new one for any decision, on any thread or machine, so it decides from
 * the {@link Decision} alone.
 */
public interface Player {
    /** Chooses one of the decision's moves. A player that thinks for long should stop when it is interrupted. */
    <M extends Move> M choose(Decision<M> decision);

    /**
     * Chooses a move {@linkplain Phase#optionalSeats out of turn}, or gives nothing to make none. By default it makes
     * none.
     */
    default <M extends Move> Optional<M> chooseOrWait(Decision<M> decision) {
        return Optional.empty();
    }
}
