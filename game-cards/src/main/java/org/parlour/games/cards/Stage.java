package org.parlour.games.cards;

import org.parlour.api.Text;

/** The four parts of a turn. Nobody has anything to decide in the first two. */
public enum Stage implements Named {
    JUDGEMENT,
    DRAWING,
    ACTION,
    DISCARD;

    @Override
    public Text label() {
        return Text.of("stage." + Named.word(this));
    }
}
