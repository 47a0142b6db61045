package org.parlour.engine.text;

import java.util.Locale;

/** A sentence that can say itself in any language. It may be an argument of a {@link org.parlour.api.Text}. */
@FunctionalInterface
public interface Message {
    /** The sentence in that language, or else in English. */
    String in(Locale language);
}
