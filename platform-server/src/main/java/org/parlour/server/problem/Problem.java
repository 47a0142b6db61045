package org.parlour.server.problem;

import java.util.Locale;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A refusal that is fit to send: it has no secret and no exception's text. */
public final class Problem extends RuntimeException implements Message {
    /** The server's own words. */
    public static final Words WORDS = Words.engine().with(Folder.of(Problem.class, "parlour.server"));

    private final Code code;
    private final Message reason;
    private final ObjectNode details = JsonNodeFactory.instance.objectNode();

    public Problem(Code code, Message reason) {
        super(null, null, false, false);
        this.code = code;
        this.reason = reason;
    }

    public Code code() {
        return code;
    }

    /** The fields that a program gets beside the code and the sentence. Whoever throws it may add some. */
    public ObjectNode details() {
        return details;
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
