package org.parlour.engine.coordinator;

import org.parlour.api.Seat;
import org.parlour.engine.ProposalKind;

/**
 * Something that the other people at the table must agree to.
 *
 * @param by the proposer's seat
 * @param player the seat that is to be replaced; for other kinds, the proposer's
 */
public record Proposal(ProposalKind kind, int by, int player) {
    /** Whether one who makes the other proposal wants what this one asks. Each take-back goes to its own proposer's move. */
    boolean asksTheSameAs(Proposal other) {
        return kind == other.kind && (kind == ProposalKind.END || player == other.player);
    }

    Seat proposer() {
        return Seat.of(by);
    }

    Seat subject() {
        return Seat.of(player);
    }
}
