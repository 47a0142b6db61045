package org.parlour.engine.input;

import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/** A bound on input, which the system property {@code parlour.limit.NAME} overrides. */
public record Limit(String name, long most) {
    public static final String PREFIX = "parlour.limit.";

    public static final Limit STEPS = of("steps", 100_000);
    public static final Limit CHANCE = of("chance", 10_000);
    public static final Limit MOVE_TEXT = of("move-text", 1024);
    public static final Limit OPTION_VALUE = of("option-value", 8 * 1024);
    public static final Limit JSON_DEPTH = of("json-depth", 64);
    public static final Limit BOT_SECONDS = of("bot-seconds", 10);

    /** The limit as configured, or else as given. */
    public static Limit of(String name, long usual) {
        return new Limit(name, Long.getLong(PREFIX + name, usual));
    }

    public boolean isExceededBy(long amount) {
        return amount > most;
    }

    /** Names the limit and its property, to follow a sentence that says what was too large. */
    public Message notice() {
        return Words.engine().message("parlour.limit", most, PREFIX + name);
    }
}
