package org.parlour.engine;

import java.util.Locale;
import org.parlour.api.Game;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/**
 * A fault in a game's own code, which is the cause. The match stands at its last step. The message quotes the fault, so
 * it may tell a secret.
 */
public final class RulesException extends RuntimeException implements Message {
    private final Message reason;

    /** For what the game's code threw. */
    public RulesException(Game game, Throwable fault) {
        super(fault);
        this.reason = Words.engine().message("parlour.fault", game.info().id(), fault.toString());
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
