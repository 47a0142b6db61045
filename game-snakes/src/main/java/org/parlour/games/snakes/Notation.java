package org.parlour.games.snakes;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.parlour.api.SetupException;

/** Reads the options that are lists, as people type them. */
final class Notation {
    static final String NO_JUMPS = "none";
    private static final Pattern COMMA = Pattern.compile("[,、; ]+");
    private static final Pattern DASH = Pattern.compile(" ?[\\p{Pd}−>→]+ ?");
    private static final Pattern NUMBER = Pattern.compile("\\p{Nd}{1,9}");
    private static final Pattern JUMP = Pattern.compile("(" + NUMBER + ")-(" + NUMBER + ")");

    private Notation() {}

    /** Reads {@code 4-14, 16-6}. */
    static List<Jump> jumps(String text) {
        List<Jump> jumps = new ArrayList<>();
        if (!text.equalsIgnoreCase(NO_JUMPS)) {
            for (String word : words(DASH.matcher(text).replaceAll("-"))) {
                Matcher ends = JUMP.matcher(word);
                if (!ends.matches()) {
                    throw new SetupException("jump.unreadable", word);
                }
                jumps.add(new Jump(Integer.parseInt(ends.group(1)), Integer.parseInt(ends.group(2))));
            }
        }
        return jumps;
    }

    /** Reads one square for all, or one for each seat. */
    static int[] start(String text, int players, int last) {
        List<String> words = words(text);
        if (words.size() != 1 && words.size() != players) {
            throw new SetupException("start.count", words.size(), players);
        }
        return IntStream.range(0, players)
                .map(seat -> squareBefore(last, words.get(seat % words.size())))
                .toArray();
    }

    private static int squareBefore(int last, String word) {
        if (NUMBER.matcher(word).matches() && Integer.parseInt(word) < last) {
            return Integer.parseInt(word);
        }
        throw new SetupException("start.square", word, last - 1);
    }

    private static List<String> words(String text) {
        return List.of(COMMA.split(text, 0));
    }
}
