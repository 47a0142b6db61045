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
     *
     * @since 1.1
     */
    public static final String RESIGN = "/resign";

    /**
     * The move that stops a match by agreement. It works in every game, at any time.
     *
     * @since 1.1
     */
    public static final String END = "/end";

    /** Who made a move. */
    public enum By {
        /** The person or bot in the seat. */
        PLAYER,
        /** The host, when time ran out. */
        TIMEOUT,
        /** The host, since there was no other move. */
        AUTO
    }

    public Step {
        chance = List.copyOf(chance);
    }
}
