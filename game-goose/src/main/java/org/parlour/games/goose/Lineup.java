package org.parlour.games.goose;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.parlour.api.Option;
import org.parlour.api.SetupException;
import org.parlour.api.Text;

/** Reads the {@code start} option. */
final class Lineup {
    private static final Pattern SEPARATOR = Pattern.compile("[,、; ]+");

    private Lineup() {}

    /** Each seat's first square. */
    static int[] parse(String typed, int players, Variant variant) {
        String text = Option.tidy(typed).toLowerCase(Locale.ROOT);
        int[] given = SEPARATOR.splitAsStream(text).mapToInt(Lineup::square).toArray();
        if (given.length != 1 && given.length != players) {
            throw new SetupException("start.count", given.length, players);
        }
        int[] squares = new int[players];
        Arrays.setAll(squares, seat -> given[seat % given.length]);
        if (!variant.sharesSquares()) {
            requireOrdinaryAndApart(squares, variant);
        }
        return squares;
    }

    private static int square(String word) {
        if (word.equals("start")) {
            return Variant.START;
        }
        if (!word.matches("\\p{Nd}{1,9}") || Integer.parseInt(word) >= Variant.FINISH) {
            throw new SetupException("start.square", word);
        }
        return Integer.parseInt(word);
    }

    private static void requireOrdinaryAndApart(int[] squares, Variant variant) {
        Set<Integer> taken = new HashSet<>();
        for (int square : squares) {
            if (square == Variant.START) {
                continue;
            }
            if (variant.at(square) != Landmark.NONE) {
                throw new SetupException(
                        "start.effect",
                        square,
                        Text.of("name." + variant.at(square).word()));
            }
            if (!taken.add(square)) {
                throw new SetupException("start.shared", square);
            }
        }
    }
}
