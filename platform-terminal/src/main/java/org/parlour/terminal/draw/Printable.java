package org.parlour.terminal.draw;

import java.util.Locale;
import java.util.regex.Pattern;

/** Keeps text from a file, a player or a game from steering the terminal. */
public final class Printable {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n]]");

    private Printable() {}

    /** JSON with its control characters escaped, which means the same. */
    public static String json(Object json) {
        return CONTROL.matcher(json.toString())
                .replaceAll(found -> String.format(
                        Locale.ROOT, "\\\\u%04x", (int) found.group().charAt(0)));
    }

    /** The text, with each control character but the line feed replaced by a visible one. */
    public static String of(String text) {
        return CONTROL.matcher(text).replaceAll("\uFFFD");
    }
}
