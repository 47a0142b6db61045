package org.parlour.api;

import java.util.Collection;
import java.util.List;

/**
 * Words for a player, in no language yet: a key into the game's {@code text_LANG.properties}, with arguments. A key
 * that no file has is its own pattern, so a game may skip the files and write {@code Text.of("{0} passes", seat)}.
 *
 * <p>In a pattern, {@code {0}} is the first argument, {@code {0,number}} groups its digits, and {@code {0|card|cards}}
 * is the form that goes with the number, from as many as the language has. Apostrophes are not special. Any other braces
 * that begin with a digit, and keys that begin with {@code parlour.}, are kept for the platform.
 *
 * @param args immutable values, or collections of them. A {@link Seat} reads as its player's name, a {@link Move} as
 *     its text, a script's {@code Face} as its label, a {@code Text} as its translation, a collection or {@link Seats}
 *     as its items with commas, and anything else as its {@code toString}
 */
public record Text(String key, List<Object> args) {
    /** No words. */
    public static final Text NONE = of("");

    public Text {
        Object[] frozen = args.toArray();
        for (int index = 0; index < frozen.length; index++) {
            // A line of the log must not change when the list that it told of does.
            if (frozen[index] instanceof Collection<?> items) {
                frozen[index] = List.copyOf(items);
            } else if (frozen[index] instanceof Seats seats) {
                frozen[index] = seats.toList();
            }
        }
        args = List.of(frozen);
    }

    /** The key with its arguments. */
    public static Text of(String key, Object... args) {
        return new Text(key, List.of(args));
    }

    /** A value that is shown as it is in every language, such as a number, a seat or a symbol. */
    public static Text plain(Object value) {
        return of("{0}", value);
    }

    /** This sentence and then the next on one line, with the language's full stop between them. */
    public Text then(Text next) {
        return of("parlour.then", this, next);
    }

    /** This text if the game's files have its key, or else the other. */
    public Text or(Text other) {
        return of("parlour.or", this, other);
    }
}
