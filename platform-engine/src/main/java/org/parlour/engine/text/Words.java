package org.parlour.engine.text;

import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.script.Face;

/** Says a {@link Text} in one language, English at first, with the players' names. It is immutable. */
public final class Words {
    private static final Pattern PLACE = Pattern.compile("\\{(\\d{1,2})(?:(,number)|\\|([^|{}]*\\|[^{}]*))?\\}");
    private static final Words ENGINE =
            new Words(List.of(Folder.of(Words.class, "parlour.engine")), Locale.ENGLISH, List.of());

    private final List<Folder> folders;
    private final Locale language;
    private final List<String> players;

    private Words(List<Folder> folders, Locale language, List<String> players) {
        this.folders = List.copyOf(folders);
        this.language = language;
        this.players = List.copyOf(players);
    }

    /** The engine's own words. */
    public static Words engine() {
        return ENGINE;
    }

    /** The game's words, and the engine's. */
    public static Words of(Game game) {
        return ENGINE.with(Folder.of(game));
    }

    /** These words, and before them those in the folder. */
    public Words with(Folder folder) {
        List<Folder> all = new ArrayList<>(folders);
        all.add(0, folder);
        return new Words(all, language, players);
    }

    /** These words in a language. What it lacks is said in English. */
    public Words in(Locale language) {
        return new Words(folders, language, players);
    }

    /** These words with the names of the players, in seat order. */
    public Words naming(List<String> players) {
        return new Words(folders, language, players);
    }

    /** Says the text. */
    public String say(Text words) {
        Text text = choose(words);
        String pattern = pattern(text.key()).orElse(text.key());
        if (pattern.indexOf('{') < 0) {
            return pattern;
        }
        if (pattern.equals("{0}") && !text.args().isEmpty()) {
            // Most of a scene is plain values.
            return show(text.args().get(0));
        }
        String written = pattern(text.key(), language).isPresent() ? language.getLanguage() : "en";
        return PLACE.matcher(pattern).replaceAll(place -> Matcher.quoteReplacement(fill(place, text.args(), written)));
    }

    /** The text itself or, for {@link Text#or}, the alternative that is said. */
    public Text choose(Text text) {
        if (!text.key().equals("parlour.or")) {
            return text;
        }
        Text first = choose((Text) text.args().get(0));
        return pattern(first.key()).isPresent()
                ? first
                : choose((Text) text.args().get(1));
    }

    /** Says {@code Text.of(key, args)}. */
    public String say(String key, Object... args) {
        return say(Text.of(key, args));
    }

    /** What is written under a key that may be absent, such as a game's {@code summary}. */
    public Optional<String> pattern(String key) {
        return pattern(key, language).or(() -> pattern(key, Locale.ENGLISH));
    }

    /** The game's name, if these are its words and have one, or else its id. */
    public String nameOf(Game game) {
        return pattern("name").orElse(game.info().id());
    }

    /** The text, to be said later in whichever language its reader has. */
    public Message message(Text text) {
        return reader -> in(reader).say(text);
    }

    /** The message of {@code Text.of(key, args)}. */
    public Message message(String key, Object... args) {
        return message(Text.of(key, args));
    }

    /** An exception to throw, with the message of {@code Text.of(key, args)}. */
    public InputException refuse(String key, Object... args) {
        return new InputException(message(key, args));
    }

    private Optional<String> pattern(String key, Locale wanted) {
        for (Folder folder : folders) {
            String pattern = folder.patterns(wanted).get(key);
            if (pattern != null) {
                return Optional.of(pattern);
            }
        }
        return Optional.empty();
    }

    private String fill(MatchResult place, List<Object> args, String written) {
        int index = Integer.parseInt(place.group(1));
        if (index >= args.size()) {
            return place.group();
        }
        Object arg = args.get(index);
        if (place.group(2) != null && arg instanceof Number number) {
            return NumberFormat.getInstance(Locale.ROOT).format(number);
        }
        if (place.group(3) != null) {
            String[] forms = place.group(3).split("\\|", -1);
            int form = arg instanceof Number number && number.doubleValue() == number.longValue()
                    ? Plurals.form(written, number.longValue())
                    : forms.length;
            return forms[Math.min(form, forms.length - 1)];
        }
        return show(arg);
    }

    private String show(Object arg) {
        if (arg instanceof Text text) {
            return say(text);
        } else if (arg instanceof Message message) {
            return message.in(language);
        } else if (arg instanceof Seat seat) {
            return seat.index() < players.size() ? players.get(seat.index()) : say("parlour.seat", seat.index() + 1);
        } else if (arg instanceof Move move) {
            return move.text();
        } else if (arg instanceof Face face) {
            return say(face.label());
        } else if (arg instanceof List<?> items) {
            return items.stream().map(this::show).collect(Collectors.joining(say("parlour.comma")));
        }
        return arg.toString();
    }
}
