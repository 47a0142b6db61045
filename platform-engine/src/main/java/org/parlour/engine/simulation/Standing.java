package org.parlour.engine.simulation;

import java.io.Serializable;
import java.util.OptionalInt;

/** How one seat, or one bot, has fared. */
public final class Standing implements Serializable {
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

    void add(boolean won, OptionalInt score) {
        wins += won ? 1 : 0;
        if (score.isPresent()) {
            scores.add(score.getAsInt());
        }
    }

    void add(Standing other) {
        wins += other.wins;
        scores.add(other.scores);
    }
}
