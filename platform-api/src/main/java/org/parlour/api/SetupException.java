package org.parlour.api;

/** Refuses an option or a bot's settings, with a reason for the person who chose them. */
public final class SetupException extends IllegalArgumentException {
    private final Text reason;

    /** Refuses with {@code Text.of(key, args)}. */
    public SetupException(String key, Object... args) {
        super(Text.of(key, args).toString());
        this.reason = Text.of(key, args);
    }

    /** What is wrong, naming the value at fault. */
    public Text reason() {
        return reason;
    }
}
