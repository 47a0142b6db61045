package org.parlour.engine.features;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.script.Face;

/** Something that moves and positions both name, such as a card, a company or a square. Its key ties the two together. */
final class Word {
    static final int NO_SEAT = -1;

    /** Round a square, with those that share a side first. */
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}};

    private static final Pattern SQUARE = Pattern.compile("([a-z])(\\d{1,2})|(\\d{1,2})([a-z])");
    private static final Pattern PART = Pattern.compile("[a-z]\\d{1,2}(?!\\d)|[\\p{L}\\p{N}]+");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");
    private static final Pattern SEAT = Pattern.compile("seat\\d{1,2}");

    /** Every square's key begins with these bits, and ends with so many of its own. */
    private static final int SQUARES = 0x5a;

    private static final int SQUARE_BITS = 22;
    private static final int ITSELF = Hash.of("number");

    /** One of its numbers, such as a card's cost. */
    record Measure(int name, float amount) {}

    final int key;

    /** The keys of its parts and kinds, such as an edge's two squares or a card's suit. */
    final int[] aspects;

    final List<Measure> measures = new ArrayList<>();

    /** The keys of the eight squares round it, if it is written as a square. */
    final int[] neighbours;

    /** The index of the seat that it is, or {@link #NO_SEAT}. */
    final int seat;

    final boolean hasDigit;

    Word(Object thing) {
        String text = text(thing).toLowerCase(Locale.ROOT);
        key = key(text);
        hasDigit = text.chars().anyMatch(Character::isDigit);
        seat = SEAT.matcher(text).matches() ? Integer.parseInt(text.substring("seat".length())) - 1 : NO_SEAT;
        Matcher square = SQUARE.matcher(text);
        neighbours = new int[square.matches() ? STEPS.length : 0];
        for (int step = 0; step < neighbours.length; step++) {
            neighbours[step] = square(column(square) + STEPS[step][0], row(square) + STEPS[step][1]);
        }
        if (NUMBER.matcher(text).matches()) {
            measures.add(new Measure(ITSELF, Integer.parseInt(text)));
        }
        IntStream.Builder parts = IntStream.builder();
        for (Matcher part = PART.matcher(text); part.find(); ) {
            parts.add(key(part.group()));
        }
        for (Fields.Named field : Fields.of(thing)) {
            Object value = field.of(thing);
            if (value instanceof Enum<?>) {
                parts.add(key(text(value).toLowerCase(Locale.ROOT)));
            } else if (value instanceof Number number) {
                measures.add(new Measure(field.name(), number.floatValue()));
            }
        }
        aspects = parts.build().filter(part -> part != key).distinct().toArray();
    }

    /** The key of the square in a column and row that count from 0. */
    static int square(int column, int row) {
        return SQUARES << SQUARE_BITS | Hash.mix(column + 2, row) >>> (Integer.SIZE - SQUARE_BITS);
    }

    static boolean isSquare(int key) {
        return key >>> SQUARE_BITS == SQUARES;
    }

    /** The key of a number as a move would write it. */
    static int number(int number) {
        return Hash.mix(-1, number);
    }

    /** As a move would write it. */
    static String text(Object thing) {
        if (thing instanceof Face face) {
            return face.text();
        } else if (thing instanceof Move move) {
            return move.text();
        } else if (thing instanceof Seat seat) {
            return "seat" + (seat.index() + 1);
        }
        return thing instanceof Enum<?> constant ? constant.name().replace('_', '-') : thing.toString();
    }

    private static int key(String text) {
        Matcher square = SQUARE.matcher(text);
        if (square.matches()) {
            return square(column(square), row(square));
        }
        return NUMBER.matcher(text).matches() ? number(Integer.parseInt(text)) : Hash.of(text);
    }

    private static int column(Matcher square) {
        return square.group(square.group(1) != null ? 1 : 4).charAt(0) - 'a';
    }

    private static int row(Matcher square) {
        return Integer.parseInt(square.group(square.group(1) != null ? 2 : 3)) - 1;
    }
}
