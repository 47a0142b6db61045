package org.parlour.games.cards;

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
