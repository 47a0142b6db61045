package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.parlour.api.Dice;
import org.parlour.api.Option;
import org.parlour.api.SetupException;

/** The roles or the characters of a match: in seat order, or to be picked at random. */
record Lineup<T>(List<T> items, boolean random) {
    static final String RANDOM = "random";

    private static final List<Role> USUAL_ROLES = List.of(Role.KING, Role.LOYALIST, Role.REBEL, Role.REBEL, Role.SPY);

    static Lineup<Role> roles(String typed) {
        String text = plain(typed);
        if (text.equals(RANDOM)) {
            return new Lineup<>(USUAL_ROLES, true);
        }
        List<Role> roles = parse("roles", text, Role.ALL, Role::word);
        int kings = Collections.frequency(roles, Role.KING);
        if (kings != 1) {
            throw new SetupException("setup.king", kings);
        }
        if (!roles.contains(Role.REBEL)) {
            throw new SetupException("setup.rebel");
        }
        return new Lineup<>(roles, false);
    }

    static Lineup<Hero> heroes(String typed) {
        String text = plain(typed);
        if (text.equals(RANDOM)) {
            return new Lineup<>(Hero.ALL, true);
        }
        List<Hero> heroes = parse("characters", text, Hero.ALL, Hero::word);
        for (Hero hero : heroes) {
            if (Collections.frequency(heroes, hero) > 1) {
                throw new SetupException("setup.twice", hero.word());
            }
        }
        return new Lineup<>(heroes, false);
    }

    /** One for each seat. */
    List<T> deal(Dice dice, Function<T, String> word) {
        if (!random) {
            return items;
        }
        List<T> left = new ArrayList<>(items);
        List<T> dealt = new ArrayList<>();
        while (dealt.size() < Cards.PLAYERS) {
            dealt.add(dice.draw(left, word));
        }
        return dealt;
    }

    private static String plain(String typed) {
        return Option.tidy(typed).toLowerCase(Locale.ROOT);
    }

    private static <T> List<T> parse(String option, String text, List<T> all, Function<T, String> word) {
        List<String> words = List.of(all.stream().map(word).toArray(String[]::new));
        List<T> items = new ArrayList<>();
        for (String typed : text.split(" ?[,、] ?", -1)) {
            if (!words.contains(typed)) {
                throw new SetupException("setup.word", option, typed, words, RANDOM);
            }
            items.add(all.get(words.indexOf(typed)));
        }
        if (items.size() != Cards.PLAYERS) {
            throw new SetupException("setup.count", option, items.size());
        }
        return List.copyOf(items);
    }
}
