package org.parlour.engine.text;

import java.util.Locale;

/** Refuses something that a person gave: a name, an option, a record. The message names the cause and is fit to show. */
public final class InputException extends IllegalArgumentException implements Message {
    private final Message reason;

    /** Refuses for this reason. */
    public InputException(Message reason) {
        super(reason.in(Locale.ENGLISH));
        this.reason = reason;
    }

    /** Refuses for this reason, keeping the cause for those who debug. */
    public InputException(Message reason, Throwable cause) {
        this(reason);
        initCause(cause);
    }

    @Override
    public String in(Locale language) {
        return reason.in(language);
    }
}
