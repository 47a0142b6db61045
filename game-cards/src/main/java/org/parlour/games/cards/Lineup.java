package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.parlour.api.Option;
import org.parlour.api.SetupException;
import org.parlour.api.script.Face;

/** Reads the options that list the roles or the characters in seat order. For {@code random}, the list is empty. */
final class Lineup {
    static final String RANDOM = "random";

    private Lineup() {}

    static List<Role> roles(String typed) {
        List<Role> roles = parse("roles", typed, List.of(Role.values()));
        int kings = Collections.frequency(roles, Role.KING);
        if (!roles.isEmpty() && kings != 1) {
            throw new SetupException("setup.king", kings);
        }
        if (!roles.isEmpty() && !roles.contains(Role.REBEL)) {
            throw new SetupException("setup.rebel");
        }
        return roles;
    }

    static List<Hero> heroes(String typed) {
        List<Hero> heroes = parse("characters", typed, Hero.ALL);
        for (Hero hero : heroes) {
            if (Collections.frequency(heroes, hero) > 1) {
                throw new SetupException("setup.twice", hero.word());
            }
        }
        return heroes;
    }

    private static <T extends Face> List<T> parse(String option, String typed, List<T> all) {
        String text = Option.tidy(typed).toLowerCase(Locale.ROOT);
        if (text.equals(RANDOM)) {
            return List.of();
        }
        List<T> items = new ArrayList<>();
        for (String word : text.split(" ?[,、] ?", -1)) {
            items.add(Words.find(all, word)
                    .orElseThrow(() -> new SetupException("setup.word", option, word, Words.of(all), RANDOM)));
        }
        if (items.size() != Cards.PLAYERS) {
            throw new SetupException("setup.count", option, items.size());
        }
        return List.copyOf(items);
    }
}
