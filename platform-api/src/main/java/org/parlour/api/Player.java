package org.parlour.api;

/** Whoever decides for one seat of one match. */
public interface Player {
    /** Chooses one of the decision's moves. A player that thinks for long should stop when it is interrupted. */
    <M extends Move> M choose(Decision<M> decision);
}
