package org.parlour.engine.coordinator;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/** A command that cannot be carried out, and has changed nothing. The message is fit to show to its sender. */
public final class Rejection extends RuntimeException implements Message {
    /** What is in the way. */
    public enum Kind {
        /** The match has moved on, or is not at a point where that can be done. */
        STALE,
        /** A seat is still open. */
        WAITING,
        /** No seat is open. */
        FULL,
        /** The rules refuse the move, or nobody has that name. */
        ILLEGAL,
        /** The sender has no right to do it. */
        FORBIDDEN,
        /** It is empty. */
        MALFORMED,
        /** It is too long. */
        LARGE,
        /** It is done too often. */
        MANY
    }

    private final Kind kind;
    private final Message reason;
    private final @Nullable String first;

    private Rejection(Kind kind, Message reason, @Nullable String first) {
        super(null, null, false, false);
        this.first = first;
        this.kind = kind;
        this.reason = reason;
    }

    Rejection(Kind kind, Message reason) {
        this(kind, reason, null);
    }

    Rejection(Kind kind, String key, Object... args) {
        this(kind, Words.engine().message(key, args));
    }

    /** For a move that crossed with that player's. */
    static Rejection overtakenBy(String player) {
        return new Rejection(Kind.STALE, Words.engine().message("parlour.match.first", player), player);
    }

    public Kind kind() {
        return kind;
    }

    /** The player whose move came first, if that is what is in the way. */
    public Optional<String> first() {
        return Optional.ofNullable(first);
    }

    @Override
    public String getMessage() {
        return in(Locale.ENGLISH);
    }

    @Override
    public String in(Locale language) {
        return reason.in(language);
    }
}
