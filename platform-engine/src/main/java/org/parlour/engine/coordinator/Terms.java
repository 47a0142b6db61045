package org.parlour.engine.coordinator;

import java.util.List;
import java.util.Map;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;

/**
 * How a match was set up.
 *
 * @param chance the outcomes drawn during setup
 */
public record Terms(String game, int rules, Map<String, String> options, List<String> chance) {
    static Terms of(Match dealt) {
        MatchRecord setup = dealt.record();
        return new Terms(setup.game(), setup.rules(), setup.options(), setup.chance());
    }
}
