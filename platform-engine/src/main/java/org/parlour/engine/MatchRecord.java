package org.parlour.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that is needed to play a match again, its secrets included.
 *
 * @param rules the version of the game's rules
 * @param bots the kind of each bot, by its name
 * @param chance the outcomes drawn during setup
 */
public record MatchRecord(
        String game,
        int rules,
        List<String> players,
        Map<String, String> bots,
        Map<String, String> options,
        List<String> chance,
        List<Step> steps) {
    public MatchRecord {
        players = List.copyOf(players);
        bots = Collections.unmodifiableMap(new LinkedHashMap<>(bots));
        options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
        chance = List.copyOf(chance);
        steps = List.copyOf(steps);
    }

    /** The match as it stood after so many steps. */
    public MatchRecord upTo(int count) {
        return new MatchRecord(game, rules, players, bots, options, chance, steps.subList(0, count));
    }
}
