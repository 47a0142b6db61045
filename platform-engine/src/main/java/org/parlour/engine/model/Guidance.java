package org.parlour.engine.model;

/** How much of a search a model takes over. Training finds which suits the game. */
public enum Guidance {
    /** It only says where to look first. */
    PRIORS,
    /** It judges the position at the end of a short playout, whose moves are random since those cost far less. */
    LEAVES,
    /** It plays every move, since random ones say nothing in this game. */
    PLAYOUTS
}
