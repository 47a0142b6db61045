package org.parlour.engine.input;

import java.util.Locale;
import org.parlour.engine.text.Message;

/** Every bound on input. The system property {@code parlour.limit.NAME} overrides one; docs/limits.md explains each. */
public enum Limit {
    STEPS(100_000),
    CHANCE(10_000),
    MOVE_TEXT(1024),
    OPTION_VALUE(8 << 10),
    RECORD(64 << 20),
    JSON_DEPTH(64),
    PLUGIN(128 << 20),
    BOT_SECONDS(10),
    BOT_START_SECONDS(60),
    BOT_ANSWER(64 << 10),
    THINKING_MILLIS(600_000),
    ITERATIONS(10_000_000),
    CFR_ITERATIONS(1_000_000),
    SIMULATION_THREADS(1024),
    SWEEP(1_000),
    CHECK_SECONDS(10),
    REVIEW_SECONDS(60),
    WAITING_REVIEWS(20),
    TAGS(500),
    CSV_COLUMNS(2_000),
    BODY(64 << 10),
    UPLOAD(8 << 20),
    UPLOAD_VALUES(700_000),
    TIMER(30 * 24 * 60 * 60),
    ABSENT_SECONDS(90),
    CHAT_TEXT(500),
    CHAT_A_MINUTE(20),
    JOURNAL(20_000),
    PIN_TEXT(64),
    WRONG_PINS_AN_HOUR(5),
    WRONG_PINS(20),
    PINS_A_MINUTE(60),
    WAITING_PINS(64),
    SEAT_TOKENS(20),
    SEAT_DEVICES(5),
    PUSH_ADDRESS(2048),
    UNUSED_DAYS(30),
    RULES_SECONDS(5),
    STUCK_THREADS(8),
    BOT_THREADS(128),
    IDLE_SECONDS(300),
    MOVES_A_SECOND(50),
    MOVE_BURST(200),
    REQUESTS_A_SECOND(300),
    MATCHES_A_MINUTE(120),
    STREAMS(500);

    public static final String PREFIX = "parlour.limit.";

    private final long most;

    Limit(long usual) {
        this.most = Long.getLong(PREFIX + key(), usual);
    }

    /** The NAME in its property. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public long most() {
        return most;
    }

    public boolean isExceededBy(long amount) {
        return amount > most;
    }

    /** Gives the limit, and its property except to a server's players, to follow a sentence that says what was too large. */
    public Message notice() {
        return WebWording.message("parlour.limit", most, PREFIX + key());
    }
}
