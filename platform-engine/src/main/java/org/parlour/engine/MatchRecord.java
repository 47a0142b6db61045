package org.parlour.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is needed to play a match again, its secrets included.
 *
 * @param rules the version of the game's rules
 * @param bots the kind of each bot, by its name
 * @param chance the outcomes drawn during setup
 * @param outcome how it ended when it was played, in seat order; empty if it is unfinished, or that was not kept. It
 *     follows from the rest, so {@code equals} ignores it. Since 1.1
 */
public record MatchRecord(
        String game,
        int rules,
        List<String> players,
        Map<String, String> bots,
        Map<String, String> options,
        List<String> chance,
        List<Step> steps,
        List<Placing> outcome) {
    public MatchRecord {
        players = List.copyOf(players);
        bots = Collections.unmodifiableMap(new LinkedHashMap<>(bots));
        options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
        chance = List.copyOf(chance);
        steps = List.copyOf(steps);
        outcome = List.copyOf(outcome);
    }

    /** A record with no outcome. */
    public MatchRecord(
            String game,
            int rules,
            List<String> players,
            Map<String, String> bots,
            Map<String, String> options,
            List<String> chance,
            List<Step> steps) {
        this(game, rules, players, bots, options, chance, steps, List.of());
    }

    /** The match as it stood after so many steps. */
    public MatchRecord upTo(int count) {
        return new MatchRecord(
                game,
                rules,
                players,
                bots,
                options,
                chance,
                steps.subList(0, count),
                count == steps.size() ? outcome : List.of());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MatchRecord that && identity().equals(that.identity());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }

    private List<Object> identity() {
        return List.of(game, rules, players, bots, options, chance, steps);
    }
}
