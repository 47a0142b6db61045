package org.parlour.engine.simulation;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.parlour.api.Move;

/**
 * What the players could choose from, in a simulation's first {@value #GAMES} games. Reading every move's text would slow
 * the rest down many times.
 */
public final class Choices implements Serializable {
    static final int GAMES = 200;
    private static final int WORDS = 2;

    /**
     * A kind of move.
     *
     * @param open in how many decisions one was legal
     * @param taken in how many of those one was played
     */
    public record Kind(long open, long taken) {}

    private static final class Times implements Serializable {
        long open;
        long taken;

        void add(Times other) {
            open += other.open;
            taken += other.taken;
        }
    }

    private final Distribution widths = new Distribution();
    private final FirstKeys<Times> kinds = new FirstKeys<>();

    Choices() {}

    /** How many moves each decision listed. */
    public Distribution widths() {
        return widths;
    }

    /** By the first two words of the move that have no digit: {@code buy 2 tower} is of the kind "buy tower", and {@code B2} of "". */
    public Map<String, Kind> kinds() {
        return kinds.map(times -> new Kind(times.open, times.taken));
    }

    void add(List<? extends Move> legal, Move taken) {
        widths.add(legal.size());
        String chosen = kind(taken);
        Set<String> open = new HashSet<>(List.of(chosen));
        legal.forEach(move -> open.add(kind(move)));
        open.forEach(kind -> kinds.get(kind, Times::new).open++);
        kinds.get(chosen, Times::new).taken++;
    }

    void add(Choices other) {
        widths.add(other.widths);
        kinds.add(other.kinds, Times::new, Times::add);
    }

    private static String kind(Move move) {
        StringJoiner kind = new StringJoiner(" ");
        int words = 0;
        for (String word : move.text().split(" ", -1)) {
            if (!hasDigit(word) && words++ < WORDS) {
                kind.add(word);
            }
        }
        return kind.toString();
    }

    private static boolean hasDigit(String word) {
        for (int at = 0; at < word.length(); at++) {
            if (Character.isDigit(word.charAt(at))) {
                return true;
            }
        }
        return false;
    }
}
