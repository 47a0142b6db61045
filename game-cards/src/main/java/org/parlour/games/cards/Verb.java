package org.parlour.games.cards;

import java.util.List;

/** The first word of a move. */
public enum Verb {
    PLAY(true),
    GIVE(true),
    EXCHANGE(true),
    TAKE(true),
    DISCARD(true),
    DONE(false),
    PASS(false),
    SKIP(false);

    static final List<Verb> ALL = List.of(values());

    private final boolean needsCard;

    Verb(boolean needsCard) {
        this.needsCard = needsCard;
    }

    /** How it is written. */
    public String word() {
        return Named.word(this);
    }

    boolean needsCard() {
        return needsCard;
    }
}
