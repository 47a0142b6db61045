package org.parlour.engine.simulation;

import org.parlour.api.Outcome;
import org.parlour.api.Outcome.Result;
import org.parlour.api.Seat;

/** How one seat, or one bot, has fared. */
public final class Standing {
    private final Distribution scores = new Distribution();
    private long wins;

    Standing() {}

    /** The games that it won, alone or with others. */
    public long wins() {
        return wins;
    }

    /** Its scores in finished games: none if the game keeps no score. */
    public Distribution scores() {
        return scores;
    }

    void add(Outcome outcome, Seat seat) {
        wins += outcome.result(seat).orElse(Result.LOSS) == Result.WIN ? 1 : 0;
        outcome.score(seat).ifPresent(scores::add);
    }

    void add(Standing other) {
        wins += other.wins;
        scores.add(other.scores);
    }
}
