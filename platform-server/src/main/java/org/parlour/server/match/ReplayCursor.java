package org.parlour.server.match;

import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.Step;
import org.parlour.engine.coordinator.MatchState;
import org.parlour.server.problem.Code;

/** Where the last viewer of a finished match got to, since the next request is likely for a step near it. */
final class ReplayCursor {

    private @Nullable Match replay;

    boolean isInUse() {
        return replay != null;
    }

    /** The match after so many steps. */
    Match moveTo(LoadedMatch.Running match, int count) {
        MatchState state = match.state();
        Game game = match.game().game();
        if (count > state.steps().size()) {
            throw Code.UNKNOWN.because("match.step", count, state.steps().size());
        }
        Match known = replay;
        // If the rules fail, it must not be used again.
        replay = null;
        Match then = match.call(any -> {
            if (known == null || known.game() != game) {
                return Match.replay(game, state.record(0), Chance.seeded(0));
            }
            if (count < known.steps().size()) {
                known.rewindTo(count);
            }
            return known;
        });
        for (Step step : state.steps().subList(then.steps().size(), count)) {
            match.call(any -> {
                then.replay(step);
                return step;
            });
        }
        replay = then;
        return then;
    }
}
