package org.parlour.table;

import java.util.Optional;

/**
 * Who is in a seat.
 *
 * @param name an open seat has a placeholder
 * @param bot the kind of bot that decides for the seat, from the start or in place of its person
 * @param isAbsent whether a server has not heard from the person for too long
 * @param clock their time for the whole match
 */
public record Participant(String name, Optional<String> bot, State state, boolean isAbsent, Optional<Countdown> clock) {
    /** What has become of a seat. */
    public enum State {
        /** A guest may take it. */
        OPEN,
        /** A rematch keeps it for somebody who has not come. */
        AWAITED,
        /** Its person may arrange the waiting room. */
        HOST,
        /** Its person or its bot is playing. */
        SEATED,
        /** Its person has handed it to a bot, and can return. */
        LEFT,
        /** The others have given it to a bot. Its person can return. */
        REPLACED,
        /** Its person has resigned, or their clock has fallen. */
        RESIGNED
    }
}
