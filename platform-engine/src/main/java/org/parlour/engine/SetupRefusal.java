package org.parlour.engine;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.api.Option;
import org.parlour.api.SetupException;
import org.parlour.api.Text;
import org.parlour.engine.input.WebWording;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/**
 * Words a refused setup. The terminal gets the sentence as it was written, with the keys that are typed there. A server's
 * players get the form's labels in their place, so that a game writes each sentence once.
 *
 * @param keys of the game's options
 */
record SetupRefusal(Words words, List<String> keys) {
    /**
     * A key may be an ordinary word, such as "rows", so it counts only where it cannot be one. Anything else that begins with
     * a quotation mark is what was typed.
     */
    private static final Pattern MENTION = Pattern.compile("""
            (?x) (?<lead> (?i:\\boption\\ ) | \\u9009\\u9879\\ ? ) ["'`\\u201c] (?<quoted> [a-z0-9-]+ ) ["'`\\u201d]
            | (?<![\\w"\\u201c-])
              (?: (?<= (?i:option\\ ) | \\p{script=Han} | \\p{script=Han}\\  ) | (?= [a-z0-9]+[=-] ) )
              (?<key> [a-z0-9-]++ ) (?: = (?<value> [a-z0-9-]+ ) )?""");

    /** What follows is advice on the value, and would make a sentence about it too long. */
    private static final Pattern LABEL_END = Pattern.compile("(?s)(?:[:.](?:\\s|$)|[：。]).*");

    /** @param key of the option whose value was refused, if that is known. Else it is the one that the sentence names */
    static InputException of(Game game, SetupException refusal, @Nullable String key) {
        Words words = Words.of(game);
        List<String> keys =
                List.of(game.info().options().stream().map(Option::key).toArray(String[]::new));
        Text reason = refusal.reason();
        if (reason.key().equals("parlour.option.unknown")) {
            // Its advice lists the options, and blames none.
            Message web = language ->
                    words.in(language).say(new SetupRefusal(words.in(language), keys).withLabels(reason, ""));
            return new InputException(WebWording.either(words.message(reason), web), refusal);
        }
        String option = key != null && keys.contains(key) ? key : new SetupRefusal(words, keys).onlyMention(reason);
        Message web = language -> new SetupRefusal(words.in(language), keys).say(reason, option);
        return new InputException(WebWording.either(words.message(reason), web), refusal, option);
    }

    private @Nullable String onlyMention(Text reason) {
        Matcher mention = MENTION.matcher(words.say(reason));
        String found = null;
        while (mention.find()) {
            String key = keyOf(mention);
            if (keys.contains(key) && found != null && !found.equals(key)) {
                return null;
            }
            found = keys.contains(key) ? key : found;
        }
        return found;
    }

    private String say(Text reason, @Nullable String option) {
        Matcher mention = MENTION.matcher(words.say(option == null ? reason : withLabels(reason, option + ".")));
        StringBuilder said = new StringBuilder();
        while (mention.find()) {
            mention.appendReplacement(said, Matcher.quoteReplacement(relabel(mention)));
        }
        return mention.appendTail(said).toString();
    }

    private String relabel(Matcher mention) {
        String key = keyOf(mention);
        String value = mention.group("value");
        if (!keys.contains(key)) {
            return mention.group();
        }
        String option = quoted(label(key).orElse(key));
        if (value == null) {
            return Optional.ofNullable(mention.group("lead")).orElse("") + option;
        }
        return label(key + "." + value).map(this::quoted).orElse(option + " = " + value);
    }

    /** With a label for each argument that has one under {@code option.PREFIX}. */
    private Text withLabels(Text text, String prefix) {
        return Text.of(
                text.key(),
                text.args().stream().map(arg -> withLabel(arg, prefix)).toArray());
    }

    private Object withLabel(Object arg, String prefix) {
        if (arg instanceof Text inner) {
            return withLabels(inner, prefix);
        } else if (arg instanceof List<?> items) {
            // A label may have commas of its own.
            return List.of(items.stream()
                    .map(item -> label(prefix + item).<Object>map(this::quoted).orElse(item))
                    .toArray());
        }
        return arg instanceof String word ? label(prefix + word).orElse(word) : arg;
    }

    private Optional<String> label(String path) {
        return words.pattern("option." + path)
                .map(about -> LABEL_END.matcher(about).replaceFirst(""))
                .filter(label -> !label.isEmpty());
    }

    private String quoted(String label) {
        return words.say("parlour.quoted", label);
    }

    private static String keyOf(Matcher mention) {
        return mention.group(mention.group("quoted") != null ? "quoted" : "key");
    }
}
