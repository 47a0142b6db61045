package org.parlour.engine.coordinator;

import java.util.HashSet;
import java.util.Set;
import org.parlour.api.Info;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;

/** Going back with nobody's consent, as people who share a keyboard do. */
public final class Undo {
    private Undo() {}

    /** Whether {@link #beforeLastChoice} may be used on this finished match. */
    public static boolean isAllowedAfter(Info game, MatchRecord finished) {
        return isAllowed(game, finished.players().size() - finished.bots().size()) && lastChoice(finished) >= 0;
    }

    /** A finished match as it stood before a person's last choice. */
    public static MatchRecord beforeLastChoice(MatchRecord finished) {
        return finished.upTo(lastChoice(finished));
    }

    /** With secrets, going back would let one person act on what a move has revealed of another's. */
    static boolean isAllowed(Info game, int people) {
        return !game.hasSecrets() || people <= 1;
    }

    /** The index of that choice, or -1. It may be a resignation, after which a bot makes the seat's moves. */
    private static int lastChoice(MatchRecord record) {
        Set<String> playedByBots = new HashSet<>(record.bots().keySet());
        int last = -1;
        for (int index = 0; index < record.steps().size(); index++) {
            Step step = record.steps().get(index);
            if (step.by() == Step.By.PLAYER && !playedByBots.contains(step.player())) {
                last = index;
            }
            if (step.move().equals(Step.RESIGN)) {
                playedByBots.add(step.player());
            }
        }
        return last;
    }
}
