package org.parlour.server.problem;

import java.util.Locale;

/** The stable word of an error, and its HTTP status. */
public enum Code {
    MALFORMED(400),
    UNAUTHORIZED(401),
    FORBIDDEN(403),
    UNKNOWN(404),
    METHOD(405),
    STALE(409),
    WAITING(409),
    FULL(409),
    SUSPENDED(409),
    LARGE(413),
    ILLEGAL(422),
    SETUP(422),
    SEVERAL(422),
    MANY(429),
    INTERNAL(500),
    UNAVAILABLE(503);

    private final int status;

    Code(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A problem to throw, in the server's own words. */
    public Problem because(String key, Object... args) {
        return new Problem(this, Problem.WORDS.message(key, args));
    }
}
