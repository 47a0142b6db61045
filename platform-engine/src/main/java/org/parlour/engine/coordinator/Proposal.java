package org.parlour.engine.coordinator;

import java.util.Locale;
import org.parlour.api.Seat;

/**
 * Something that the other people at the table must agree to.
 *
 * @param by the proposer's seat
 * @param player the seat that is to be replaced; for other kinds, the proposer's
 */
public record Proposal(Kind kind, int by, int player) {
    /** What is proposed. */
    public enum Kind {
        TAKE_BACK,
        END,
        REPLACE;

        /** As requests and text keys spell it. */
        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Whether one who makes the other proposal wants what this one asks. Each take-back goes to its own proposer's move. */
    boolean asksTheSameAs(Proposal other) {
        return kind == other.kind && (kind == Kind.END || player == other.player);
    }

    Seat proposer() {
        return Seat.of(by);
    }

    Seat subject() {
        return Seat.of(player);
    }
}
