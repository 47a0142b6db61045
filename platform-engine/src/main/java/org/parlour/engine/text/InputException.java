package org.parlour.engine.text;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Refuses something that a person gave: a name, an option, a record. The message names the cause and is fit to show. */
public final class InputException extends IllegalArgumentException implements Message {
    private final Message reason;
    private final @Nullable String option;

    /** Refuses for this reason. */
    public InputException(Message reason) {
        super(reason.in(Locale.ENGLISH));
        this.reason = reason;
        this.option = null;
    }

    /** Refuses for this reason, keeping the cause for those who debug. */
    public InputException(Message reason, Throwable cause) {
        this(reason, cause, null);
    }

    /** Refuses a setup, because of the option with that key if there is one. */
    public InputException(Message reason, Throwable cause, @Nullable String option) {
        super(reason.in(Locale.ENGLISH), cause);
        this.reason = reason;
        this.option = option;
    }

    /** The key of the game's option that is at fault, if one is. */
    public Optional<String> option() {
        return Optional.ofNullable(option);
    }

    @Override
    public String in(Locale language) {
        return reason.in(language);
    }
}
