package org.parlour.engine.coordinator;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.ProposalKind;

/** What a journal says of proposals: the open one, and those that have been refused at this step. */
final class ProposalState {
    /** With the longest pause after it, that is under a minute. */
    private static final long HOLD_MILLIS = 52_000;

    private final Map<Proposal, Seat> refusers = new HashMap<>();
    private @Nullable Proposal open;
    private Seats consenting = Seats.NONE;
    private boolean closedByEntry;
    private boolean overtaken;
    private int count;
    private long holdEnd;

    /** Takes in the journal's next entry, if it is about proposals. */
    void apply(Entry entry, long at) {
        if (entry instanceof Entry.Proposed proposed) {
            open = proposed.proposal();
            consenting = Seats.of(open.proposer());
            closedByEntry = proposed.closedByEntry();
            overtaken = false;
            count++;
            holdEnd = at + HOLD_MILLIS;
        } else if (entry instanceof Entry.Answered answer && answer.accept()) {
            consenting = consenting.with(Seat.of(answer.seat()));
        } else if (entry instanceof Entry.Answered refusal) {
            refusers.put(Objects.requireNonNull(open), Seat.of(refusal.seat()));
            close(at);
        } else if (entry instanceof Entry.ProposalClosed || entry instanceof Entry.ProposalLapsed) {
            close(at);
        } else if (entry instanceof Entry.Rewound) {
            refusers.clear();
            close(at);
        } else if (entry instanceof Entry.Left left && left.byChoice() && closedByEntry && isOfferToEnd()) {
            // Those who have left are not asked, and leaving must not pass for consent.
            overtaken |= !consenting.contains(Seat.of(left.seat()));
        }
    }

    /** An automatic move counts as its person's, since that it was automatic is a secret. */
    void stepPlayed(Seat seat, boolean byBot, long at) {
        refusers.clear();
        if (byBot || open == null) {
            return;
        }
        overtaken |= !(isOfferToEnd() && open.proposer().equals(seat));
        if (!closedByEntry) {
            close(at);
        }
    }

    /** Whether the match has moved on in a way that drops the open proposal. */
    boolean isOvertaken() {
        return overtaken;
    }

    private boolean isOfferToEnd() {
        return open != null && open.kind() == ProposalKind.END;
    }

    private void close(long at) {
        open = null;
        holdEnd = Math.min(holdEnd, at);
    }

    Optional<Proposal> current() {
        return Optional.ofNullable(open);
    }

    /** Of the latest proposal. */
    String id() {
        return Integer.toString(count);
    }

    Seats consenting() {
        return consenting;
    }

    Optional<Seat> refuserOf(Proposal proposal) {
        return Optional.ofNullable(refusers.get(proposal));
    }

    /** Bots and automatic moves do not begin their pause before this time. */
    long holdEnd() {
        return holdEnd;
    }
}
