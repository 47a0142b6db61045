package org.parlour.games.cards;

import org.parlour.api.script.Face;

/** The four parts of a turn. Nobody has anything to decide in the first two. */
public enum Stage implements Face {
    JUDGEMENT,
    DRAWING,
    ACTION,
    DISCARD
}
