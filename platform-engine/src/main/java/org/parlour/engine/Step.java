package org.parlour.engine;

import java.util.List;

/**
 * One decision in a record.
 *
 * @param chance the outcomes drawn from this move up to the next decision
 */
public record Step(String player, String move, List<String> chance, By by) {
    /**
     * The move of a player who resigns, or whose clock runs out. It works in every game, at any time.
     */
    public static final String RESIGN = "/resign";

    /**
     * The move that stops a match: by agreement, {@link By#AUTO} if nobody else was asked, or {@link By#TIMEOUT} if a
     * fallen clock leaves no winner. It works in every game, at any time.
     */
    public static final String END = "/end";

    /** Who made a move. */
    public enum By {
        /** The person or bot in the seat. */
        PLAYER,
        /** The host, when time ran out. */
        TIMEOUT,
        /** The host, since there was no other move, or nobody to ask. */
        AUTO
    }

    public Step {
        chance = List.copyOf(chance);
    }
}
