package org.parlour.games.goose;

import java.util.Locale;

/** What stands on a square. */
public enum Landmark {
    /** An ordinary square. */
    NONE,
    /** Square 0. */
    START,
    /** Move by the same sum again. */
    GOOSE,
    /** Leads to 12. */
    BRIDGE,
    /** Miss a turn. */
    INN,
    /** Holds a token until another takes its place. */
    WELL,
    /** Leads back to 30. */
    MAZE,
    /** Holds a token until another takes its place. */
    PRISON,
    /** Leads back to Start. */
    DEATH,
    /** Square 63. */
    FINISH;

    boolean holds() {
        return this == WELL || this == PRISON;
    }

    /** Its name in text keys and pictures. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
