package org.parlour.engine.coordinator;

import java.util.HashMap;
import java.util.Map;
import org.parlour.api.Seat;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.input.Limit;

/**
 * Holds a journal to its limit. The steps that stand have a limit of their own, so neither they nor the times that are
 * noted with them count.
 */
final class JournalSize {
    /** How many proposals each person, and how many suspensions the hosts, may still add to a full journal. */
    private static final int RESERVE = 100;

    private final Map<Seat, Integer> lateProposals = new HashMap<>();
    private int lateSuspensions;
    private long count;

    /** Takes in the journal's next entry, which came when so many steps stood. */
    void apply(Entry entry, int steps) {
        if (isFull() && entry instanceof Entry.Proposed proposed) {
            lateProposals.merge(proposed.proposal().proposer(), 1, Integer::sum);
        } else if (isFull() && entry instanceof Entry.Suspended) {
            lateSuspensions++;
        }
        boolean comesWithSteps = entry instanceof Entry.Played
                || entry instanceof Entry.Clocked
                || entry instanceof Entry.Missed
                || entry instanceof Entry.Interrupted
                || entry instanceof Entry.Covered
                || entry instanceof Entry.TimerRestarted;
        count += comesWithSteps ? 0 : 1;
        count += entry instanceof Entry.Rewound rewound
                ? steps - rewound.steps()
                : entry instanceof Entry.Withdrawn ? 1 : 0;
    }

    void requireRoom() {
        if (isFull()) {
            throw new Rejection(Rejection.Kind.LARGE, "parlour.match.journal", Limit.JOURNAL.notice());
        }
    }

    /** Each person has a reserve for the proposals that end a match, so that nobody can use up another's way out. */
    boolean allows(Seat proposer, ProposalKind kind) {
        return !isFull() || (kind != ProposalKind.TAKE_BACK && lateProposals.getOrDefault(proposer, 0) < RESERVE);
    }

    boolean allowsSuspension() {
        return lateSuspensions < RESERVE;
    }

    boolean isFull() {
        return Limit.JOURNAL.isExceededBy(count + 1);
    }
}
