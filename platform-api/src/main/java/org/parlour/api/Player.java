package org.parlour.api;

import java.util.Optional;

/**
 * Whoever decides for a seat. A host may make a new one for any decision, on any thread or machine, so it decides from
 * the {@link Decision} alone.
 */
public interface Player {
    /** Chooses one of the decision's moves. A player that thinks for long should stop when it is interrupted. */
    <M extends Move> M choose(Decision<M> decision);

    /** Chooses a move for a seat that is {@linkplain Phase#optionalSeats not waited for}, or lets the chance go by. */
    default <M extends Move> Optional<M> chooseOrWait(Decision<M> decision) {
        return Optional.empty();
    }
}
