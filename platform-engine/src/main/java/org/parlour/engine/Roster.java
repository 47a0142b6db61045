package org.parlour.engine;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.parlour.api.Seat;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/** The people and bots who will play, in seat order. Names that differ only in case or Unicode form are the same. */
public final class Roster {
    private static final int LONGEST_NAME = 64;
    private static final Pattern PADDING = Pattern.compile("^[\\p{Z}\\uFEFF]+|(?<![\\p{Z}\\uFEFF])[\\p{Z}\\uFEFF]+$");
    /** With line breaks, and the overrides that would turn the rest of a line backwards. */
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private final List<String> names = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();
    private final Map<String, String> bots = new LinkedHashMap<>();

    /** A roster with nobody on it. */
    public Roster() {}

    /**
     * Adds a person.
     *
     * @return "Player list: Pippo, Pluto"
     * @throws InputException if the name is taken, empty, longer than 64 characters or has a control character
     */
    public Message add(String typed) {
        String name = trim(typed);
        if (name.isEmpty()) {
            throw Words.engine().refuse("parlour.name.empty");
        }
        if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw Words.engine().refuse("parlour.name.long", Spelling.echo(name), LONGEST_NAME);
        }
        if (CONTROL.matcher(name).find()) {
            throw Words.engine()
                    .refuse("parlour.name.control", CONTROL.matcher(name).replaceAll("?"));
        }
        if (keys.contains(key(name))) {
            throw Words.engine().refuse("parlour.name.taken", name);
        }
        names.add(name);
        keys.add(key(name));
        return Words.engine().message("parlour.name.list", names());
    }

    /**
     * Adds a bot, such as {@code mcts:200}, under a name that nobody has.
     *
     * @return "Player list: Pippo, Bot 1"
     */
    public Message addBot(String bot) {
        int number = 1;
        while (keys.contains(key("Bot " + number))) {
            number++;
        }
        bots.put("Bot " + number, bot);
        return add("Bot " + number);
    }

    /** Everyone's name, in seat order. */
    public List<String> names() {
        return List.copyOf(names);
    }

    /** The kind of each bot, by its name. */
    Map<String, String> bots() {
        return Collections.unmodifiableMap(new LinkedHashMap<>(bots));
    }

    Optional<Seat> seat(String name) {
        int exact = names.indexOf(name);
        int index = exact >= 0 ? exact : keys.indexOf(key(trim(name)));
        return index < 0 ? Optional.empty() : Optional.of(Seat.of(index));
    }

    private static String trim(String name) {
        return PADDING.matcher(name.strip()).replaceAll("");
    }

    /** Through both cases, so that ẞ, ß and ss agree, and so do both small sigmas. */
    private static String key(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return Normalizer.normalize(plain.toUpperCase(Locale.ROOT), Normalizer.Form.NFKC);
    }
}
