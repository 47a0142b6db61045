package org.parlour.engine.input;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.parlour.api.Option;
import org.parlour.api.Text;

/** Matches typed words to known ones. */
public final class Spelling {
    private static final int LONGEST_ECHO = 80;

    private Spelling() {}

    /** The text in lower case, trimmed, with single spaces, and with full-width letters and commas made plain. */
    public static String tidy(String typed) {
        return Option.tidy(typed).toLowerCase(Locale.ROOT);
    }

    /** {@code ID} or {@code ID:SETTINGS}, with the id tidied and the settings only trimmed. */
    public static String tidyBot(String typed) {
        String[] parts = typed.split("[:：]", 2);
        return tidy(parts[0]) + (parts.length > 1 ? ":" + parts[1].strip() : "");
    }

    /** Typed text that is short enough to quote in a message. */
    public static String echo(String typed) {
        return typed.codePointCount(0, typed.length()) <= LONGEST_ECHO
                ? typed
                : typed.substring(0, typed.offsetByCodePoints(0, LONGEST_ECHO)) + "…";
    }

    /** "Did you mean ...?", if one is near, and then the valid words: to follow a sentence that refuses a word. */
    public static Text advice(String typed, Collection<String> valid) {
        if (valid.isEmpty()) {
            return Text.of("parlour.advice.none");
        }
        Text choices = Text.of("parlour.advice.choices", List.copyOf(valid));
        return nearest(typed, valid)
                .map(word -> Text.of("parlour.advice.nearest", word, choices))
                .orElse(choices);
    }

    private static Optional<String> nearest(String typed, Collection<String> valid) {
        String wanted = tidy(echo(typed));
        return valid.stream()
                .filter(word -> distance(wanted, tidy(word)) <= (word.length() + 1) / 3
                        || (wanted.length() > 1 && tidy(word).startsWith(wanted)))
                .min(Comparator.comparingInt(word -> distance(wanted, tidy(word))));
    }

    /** Levenshtein's distance, written out because the engine may have no library. */
    private static int distance(String from, String to) {
        int[] costs = new int[to.length() + 1];
        Arrays.setAll(costs, column -> column);
        for (int row = 1; row <= from.length(); row++) {
            int diagonal = costs[0];
            costs[0] = row;
            for (int column = 1; column <= to.length(); column++) {
                int replaced = diagonal + (from.charAt(row - 1) == to.charAt(column - 1) ? 0 : 1);
                diagonal = costs[column];
                costs[column] = Math.min(replaced, 1 + Math.min(costs[column], costs[column - 1]));
            }
        }
        return costs[to.length()];
    }
}
