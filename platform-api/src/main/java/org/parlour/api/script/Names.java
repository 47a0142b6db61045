package org.parlour.api.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.parlour.api.Cell;
import org.parlour.api.Hex;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Text;

/** How the things in zones and questions are written, shown and sorted. */
final class Names {
    private Names() {}

    /** The thing's word in moves and records. */
    static String word(Object thing) {
        if (thing instanceof Face face) {
            return face.text();
        } else if (thing instanceof Move move) {
            return move.text();
        }
        return thing instanceof Seat seat ? "seat" + (seat.index() + 1) : plainWord(thing);
    }

    /** The thing's part in a kind of move. */
    static String kindOf(Object thing) {
        if (thing instanceof Face face) {
            return face.cardKind();
        } else if (thing instanceof Move move) {
            boolean isPlace = thing instanceof Cell
                    || thing instanceof Hex
                    || thing instanceof Hex.Edge
                    || thing instanceof Hex.Corner;
            return isPlace ? "" : move.moveKind();
        }
        return thing instanceof Enum<?> || thing instanceof Number || thing instanceof String ? plainWord(thing) : "";
    }

    static String plainWord(Object thing) {
        return thing instanceof Enum<?> constant
                ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
                : thing.toString();
    }

    static Text label(Object thing) {
        if (thing instanceof Face face) {
            return face.label();
        } else if (thing instanceof Move move) {
            return move.label();
        }
        return thing instanceof Enum<?> ? title(plainWord(thing)) : Text.plain(thing);
    }

    /** The game's text for a name, or else the name in ordinary spelling. */
    static Text title(String name) {
        return Text.of("name." + name).or(Text.plain(spelled(name)));
    }

    /** Such as "Two words" for {@code two-words}. */
    static String spelled(String name) {
        return name.isEmpty()
                ? name
                : name.substring(0, 1).toUpperCase(Locale.ROOT)
                        + name.substring(1).replace('-', ' ');
    }

    /** The key with arguments in which each thing reads as its label. */
    static Text text(String key, Object... args) {
        return new Text(key, shown(Arrays.asList(args)));
    }

    static List<Object> shown(Iterable<?> things) {
        List<Object> shown = new ArrayList<>();
        for (Object thing : things) {
            if (thing instanceof Iterable<?> items) {
                shown.add(shown(items));
            } else if (thing instanceof Counter counter) {
                shown.add(counter.get());
            } else {
                shown.add(
                        thing instanceof Face || thing instanceof Move || thing instanceof Enum<?>
                                ? label(thing)
                                : thing);
            }
        }
        return shown;
    }

    /** An order that tells nothing of how the things came together. Only those of one class have a natural order. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"})
    static int compare(Object one, Object other) {
        if (one == other) {
            return 0;
        } else if (one.getClass() != other.getClass() && kind(one) != kind(other)) {
            return kind(one).getName().compareTo(kind(other).getName());
        }
        int natural = one instanceof Comparable<?> ? ((Comparable<Object>) one).compareTo(other) : 0;
        return natural != 0 || one.equals(other) ? natural : word(one).compareTo(word(other));
    }

    private static Class<?> kind(Object thing) {
        return thing instanceof Enum<?> constant ? constant.getDeclaringClass() : thing.getClass();
    }
}
