package org.parlour.engine.model;

/** The networks of a model. */
public enum Layer {
    /** The position, as it bears on every move. */
    CONTEXT,
    /** One move, on top of the context. Its output is the move's log-odds. */
    MOVE,
    /** The position's worth as a whole. */
    VALUE,
    /** What one company, card or square adds to that worth. */
    SUBJECT,
    /** The log-odds that a seat's secrets are the true ones, and not dealt again at random, given how it has played. */
    BELIEF
}
