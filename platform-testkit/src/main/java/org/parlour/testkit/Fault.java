package org.parlour.testkit;

import java.util.Locale;
import java.util.Optional;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.text.Message;

/**
 * One way in which a game breaks its contract. As a message, it says what is wrong, how to mend it and where it was seen.
 *
 * @param kind a name for this kind of fault, such as {@code copy.shared}
 * @param record the match up to the fault, with the move that failed if one did
 * @param cause what the game threw
 */
public record Fault(String kind, Message message, Optional<MatchRecord> record, Optional<Throwable> cause)
        implements Message {
    @Override
    public String in(Locale language) {
        return message.in(language);
    }
}
