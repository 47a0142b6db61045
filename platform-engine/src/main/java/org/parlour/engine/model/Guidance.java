package org.parlour.engine.model;

/** How much of a search a model takes over. Training finds which suits the game. */
public enum Guidance {
    /** It only says where to look first. */
    PRIORS,
    /** It plays the rest of the turn and the rivals' replies, and judges the position some random moves later, which cost far less than its own. */
    REPLIES,
    /** It plays every move, since random ones say nothing in this game. */
    PLAYOUTS
}
