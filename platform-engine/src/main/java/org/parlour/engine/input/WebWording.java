package org.parlour.engine.input;

import java.util.Locale;
import org.parlour.api.Game;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/**
 * A server's players see labels and names, where the terminal and the log have ids, keys and system properties. A variant
 * of the reader's language asks for their wording, since the language is all that reaches a message within a message.
 */
public final class WebWording {
    private static final String VARIANT = "parlweb";

    private WebWording() {}

    /** The language, as a server's players read it. */
    public static Locale of(Locale language) {
        return new Locale(language.getLanguage(), language.getCountry(), VARIANT);
    }

    /** The first message, but the second for a server's players. */
    public static Message either(Message usual, Message web) {
        return language -> (language.getVariant().equals(VARIANT) ? web : usual).in(language);
    }

    /** The engine's sentence under the key, and under {@code KEY.web} for a server's players. */
    public static Message message(String key, Object... args) {
        return either(Words.engine().message(key, args), Words.engine().message(key + ".web", args));
    }

    /** The game's id, but its name for a server's players. */
    public static Message nameOf(Game game) {
        String id = game.info().id();
        Words words = Words.of(game);
        return either(
                language -> id, language -> words.in(language).pattern("name").orElse(id));
    }
}
