package org.parlour.engine.coordinator;

/** Why a match cannot go on. */
public enum Suspension {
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

    /** Whether trying again with the same jar would only fail again. */
    public boolean needsRepair() {
        return this == FAULTY || this == STUCK || this == ENDLESS;
    }
}
