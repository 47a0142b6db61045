package org.parlour.api;

/** A kind of computer player: a service that a plugin jar may provide, for any game or for particular ones. */
public interface Bot {
    /** Its name in {@code --bots}: lower-case letters, digits and hyphens. */
    String id();

    /** Whether it can play the game. */
    default boolean plays(Info game) {
        return true;
    }

    /**
     * Makes a player for one seat. It may be called again for each decision.
     *
     * @param settings what followed the colon in {@code ID:SETTINGS}, as it was typed but trimmed, or the empty string
     * @throws SetupException if the settings make no sense
     */
    Player create(String settings);
}
