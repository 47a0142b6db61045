package org.parlour.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Text;
import org.parlour.engine.step.Digest;
import org.parlour.engine.text.Words;

/**
 * All that is needed to play a match again, its secrets included, and to tell whether the rules still play it so.
 *
 * @param rules the version of the game's rules
 * @param bots the kind of each bot, by its name. A person for whom a bot played on is not among them
 * @param chance the outcomes drawn during setup
 * @param outcome how it ended when it was played; empty if it is unfinished, or that was not kept
 * @param checks of how it stood after the setup and after each step. One that is empty or missing checks nothing
 */
public record MatchRecord(
        String game,
        int rules,
        List<String> players,
        Map<String, String> bots,
        Map<String, String> options,
        List<String> chance,
        List<Step> steps,
        List<Placing> outcome,
        List<String> checks) {
    public MatchRecord {
        players = List.copyOf(players);
        bots = Collections.unmodifiableMap(new LinkedHashMap<>(bots));
        options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
        chance = List.copyOf(chance);
        steps = List.copyOf(steps);
        outcome = List.copyOf(outcome);
        String[] padded = Arrays.copyOf(checks.toArray(new String[0]), steps.size() + 1);
        Arrays.fill(padded, Math.min(checks.size(), padded.length), padded.length, "");
        checks = List.of(padded);
    }

    /** The match as it stood after so many steps. */
    public MatchRecord upTo(int count) {
        return with(steps.subList(0, count), count == steps.size() ? outcome : List.of(), checks.subList(0, count + 1));
    }

    /** The same moves with no outcome and no checks, to be played by today's rules whatever they come to. */
    public MatchRecord unchecked() {
        return with(steps, List.of(), List.of());
    }

    /** The same match with other seats played by bots: their kinds, by player. */
    public MatchRecord withBots(Map<String, String> kinds) {
        return new MatchRecord(game, rules, players, kinds, options, chance, steps, outcome, checks);
    }

    private MatchRecord with(List<Step> steps, List<Placing> outcome, List<String> checks) {
        return new MatchRecord(game, rules, players, bots, options, chance, steps, outcome, checks);
    }

    /** Refuses a match that has replayed some of these steps, and has come to something else. */
    void verify(Match replayed) {
        int count = replayed.steps().size();
        String check = checks.get(count);
        if (!check.isEmpty() && !check.equals(Digest.check(replayed.digest()))) {
            throw Words.engine().refuse("parlour.record.changed", Text.of("parlour.record.changed.step"));
        }
        // If the check holds and the game goes on, the rules are not to blame: the record was cut short.
        boolean cutShort = !check.isEmpty() && !replayed.phase().isOver();
        if (count == steps.size()
                && !outcome.isEmpty()
                && !cutShort
                && !outcomeIn(replayed).equals(Placing.of(replayed))) {
            throw Words.engine().refuse("parlour.record.changed", Text.of("parlour.record.changed.outcome"));
        }
    }

    /** The outcome in seat order, with the names spelt as the match has them. */
    private List<Placing> outcomeIn(Match match) {
        List<Placing> placings = new ArrayList<>(outcome);
        placings.sort(Comparator.comparing(placing -> match.seat(placing.player())));
        placings.replaceAll(placing -> new Placing(
                match.name(match.seat(placing.player())), placing.rank(), placing.result(), placing.score()));
        return placings;
    }
}
