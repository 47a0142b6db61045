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
import java.util.stream.IntStream;
import org.parlour.api.Dice;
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

    /** Characters that draw nothing. Real names have some, such as joiners, so they only do not count. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u2800\\uFE00-\\uFE0F\\x{E0100}-\\x{E01EF}]");

    private final List<String> names = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();
    private final Map<String, String> bots = new LinkedHashMap<>();

    /** A roster with nobody on it. */
    public Roster() {}

    /**
     * Adds a person.
     *
     * @return "Player list: Pippo, Pluto"
     * @throws InputException if the name is taken or looks like one that is, is empty or invisible, is longer than 64 characters or has a control character
     */
    public Message add(String typed) {
        String name = trim(typed);
        if (!name.isEmpty() && visible(name).isEmpty()) {
            throw Words.engine().refuse("parlour.name.invisible");
        }
        if (!keys.contains(key(name))
                && !CONTROL.matcher(name).find()
                && names.stream().anyMatch(other -> visible(other).equals(visible(name)))) {
            throw Words.engine().refuse("parlour.name.alike", name);
        }
        return addStored(name);
    }

    /** Adds a player of a saved match, whose name may be invisible or look like another's. */
    public Message addStored(String typed) {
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
        return addBot(bot, Locale.ENGLISH);
    }

    /** The same, with a name in the language. */
    public Message addBot(String bot, Locale language) {
        String name = IntStream.rangeClosed(1, keys.size() + 1)
                .mapToObj(number -> Words.engine().in(language).say("parlour.bot.name", number))
                .filter(free -> !keys.contains(key(free)))
                .findFirst()
                .orElseThrow();
        bots.put(name, bot);
        return add(name);
    }

    /** Draws the order of the seats, and so any teams. */
    public void drawLots(Dice dice) {
        List<String> bag = new ArrayList<>(names);
        names.replaceAll(any -> dice.draw(bag, name -> name));
        keys.clear();
        names.forEach(name -> keys.add(key(name)));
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

    private static String visible(String name) {
        return INVISIBLE
                .matcher(key(name))
                .replaceAll("")
                .replaceAll("\\p{Z}+", " ")
                .strip();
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
