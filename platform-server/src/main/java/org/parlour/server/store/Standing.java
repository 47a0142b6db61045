package org.parlour.server.store;

/** Whether a match can go on, and if not, why. The names are stored. */
public enum Standing {
    LIVE,
    OVER,
    /** Its game is not installed. */
    MISSING,
    /** The installed game does not replay it. */
    INCOMPATIBLE,
    /** The rules threw. */
    FAULTY,
    /** The rules did not return. */
    STUCK,
    /** It has as many steps as a match may have. */
    ENDLESS;

    public boolean isSuspended() {
        return this != LIVE && this != OVER;
    }

    /** Whether trying again with the same jar would only fail again. */
    public boolean needsRepair() {
        return this == FAULTY || this == STUCK || this == ENDLESS;
    }
}
