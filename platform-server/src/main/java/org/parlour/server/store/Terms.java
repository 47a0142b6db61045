package org.parlour.server.store;

import java.util.List;
import java.util.Map;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;

/**
 * What is fixed when a match is made. It is stored as JSON, so the names of its components must not change.
 *
 * @param chance the outcomes drawn during setup
 * @param timer the seconds for a decision, or 0
 * @param jitter a secret seed, so that every server makes the same pause before an automatic move
 */
public record Terms(
        String game,
        int rules,
        Map<String, String> options,
        List<String> chance,
        long timer,
        boolean auto,
        long jitter) {
    /** The terms of a match that was set up as in the record. */
    public static Terms of(MatchRecord record, long timer, boolean auto, long jitter) {
        return new Terms(record.game(), record.rules(), record.options(), record.chance(), timer, auto, jitter);
    }

    public MatchRecord record(List<String> players, Map<String, String> bots, List<Step> steps) {
        return new MatchRecord(game, rules, players, bots, options, chance, steps);
    }
}
