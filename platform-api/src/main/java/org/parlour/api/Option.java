package org.parlour.api;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Something that players choose before a match. Flags, forms and help are made from it; the game's text describes it
 * under {@code option.KEY}. Keep each in a constant, and read it with {@link Setup#get}.
 *
 * @param <T> its value
 */
public final class Option<T> {
    /** Which values an option takes. The platform checks a range or a choice before the game sees it. Later releases may add kinds. */
    public interface Values {}

    /** A whole number from {@code min} to {@code max}. */
    public record Range(int min, int max) implements Values {}

    /** One of the words. */
    public record Choice(List<String> words) implements Values {}

    /** Any text that the game can parse. */
    public record FreeText() implements Values {}

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\uFEFF]+");

    private final String key;
    private final Values values;
    private final BiFunction<String, Setup, T> parser;
    private final Function<Setup, String> fallback;
    private final boolean secret;

    private Option(
            String key,
            Values values,
            BiFunction<String, Setup, T> parser,
            Function<Setup, String> fallback,
            boolean secret) {
        Info.requireId("An option's key", key);
        this.key = key;
        this.values = values;
        this.parser = parser;
        this.fallback = fallback;
        this.secret = secret;
    }

    /** A whole number from {@code min} to {@code max}. */
    public static Option<Integer> range(String key, int min, int max, int fallback) {
        return new Option<>(
                key,
                new Range(min, max),
                (text, setup) -> Integer.valueOf(text),
                setup -> Integer.toString(fallback),
                false);
    }

    /** One of an enum's constants, written in lower case with hyphens: {@code TWO_WORDS} is {@code two-words}. */
    public static <E extends Enum<E>> Option<E> choice(String key, E fallback) {
        List<E> constants = Arrays.asList(fallback.getDeclaringClass().getEnumConstants());
        List<String> words = List.of(constants.stream().map(Option::word).toArray(String[]::new));
        return new Option<>(
                key,
                new Choice(words),
                (text, setup) -> constants.get(words.indexOf(text)),
                setup -> word(fallback),
                false);
    }

    /**
     * Text that the game parses. Both functions may read the number of players and the options before this one.
     *
     * @param parser is given the text as it was typed but trimmed, and throws {@link SetupException} to refuse it
     * @param fallback gives the text to use when none is chosen
     */
    public static <T> Option<T> text(
            String key, BiFunction<String, Setup, T> parser, Function<Setup, String> fallback) {
        return new Option<>(key, new FreeText(), parser, fallback, false);
    }

    /** This option with a value that no seat is shown, such as a list of roles. */
    public Option<T> asSecret() {
        return new Option<>(key, values, parser, fallback, true);
    }

    /**
     * For a parser of words or numbers, which people type in many ways: the text with single spaces, and with
     * full-width letters, digits and commas made plain (NFKC). Its case stays.
     */
    public static String tidy(String typed) {
        return SPACES.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll(" ")
                .strip();
    }

    /** Whether its value is kept from the seats. */
    public boolean isSecret() {
        return secret;
    }

    /** Its name in {@code -o KEY=VALUE}: lower-case letters, digits and hyphens. */
    public String key() {
        return key;
    }

    /** Which values it takes. */
    public Values values() {
        return values;
    }

    /** The text of its default value, which may depend on the options before it. */
    public String fallback(Setup earlier) {
        return fallback.apply(earlier);
    }

    /**
     * Turns text that fits {@link #values} into its value. The platform calls this; the rules call {@link Setup#get}.
     */
    public T parse(String text, Setup earlier) {
        return parser.apply(text, earlier);
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
