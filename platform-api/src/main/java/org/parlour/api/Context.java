package org.parlour.api;

/** What the rules are given to play with: dice, and a log to tell what happens. Only the platform implements it. */
public interface Context extends Dice {
    /** Adds a line to everyone's log. */
    void tell(Text line);

    /** Adds {@code Text.of(key, args)} to everyone's log. */
    default void tell(String key, Object... args) {
        if (heard()) {
            tell(Text.of(key, args));
        }
    }

    /**
     * Adds a line to the log in two versions.
     *
     * @param secret what the audience reads, such as "Ann draws a Peach"
     * @param others what everyone else reads, such as "Ann draws a card", or {@link Text#NONE} for no line
     */
    void tell(Seats audience, Text secret, Text others);

    /** False when nobody reads the log, as in a bot's search. Use it to skip costly narration, never a rule. */
    boolean heard();

    /**
     * Labels a seat, so that a simulation can compare the results of each value: {@code tag(seat, "role", "spy")}. No
     * player sees it.
     */
    void tag(Seat seat, String name, String value);

    /** Adds to something that simulations count for a seat, such as cards bought. No player sees it. */
    void count(Seat seat, String name, int amount);
}
