package org.parlour.games.cards;

import java.util.List;
import org.parlour.api.script.Face;

/** The first word of a move. */
public enum Verb implements Face {
    PLAY,
    GIVE,
    EXCHANGE,
    TAKE,
    DISCARD,
    DONE,
    PASS,
    SKIP;

    static final List<Verb> ALL = List.of(values());

    /** How it is written. */
    public String word() {
        return text();
    }

    boolean needsCard() {
        return this != DONE && this != PASS && this != SKIP;
    }
}
