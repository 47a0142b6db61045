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

    /** Adds a line that reads one way for the audience ("Ann draws a Peach") and another, or {@link Text#NONE}, for the rest. */
    void tell(Seats audience, Text secret, Text others);

    /** False when nobody reads the log, as in a bot's search. Use it to skip costly narration, never a rule. */
    boolean heard();

    /** Tags a seat for simulations, as with {@code tag(seat, "role", "spy")}. No player sees it. */
    void tag(Seat seat, String name, String value);

    /** Adds to something that simulations count for a seat, such as cards bought. No player sees it. */
    void count(Seat seat, String name, int amount);
}
