package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Text;

/** The lines of the log that come with no step, such as that somebody has left. Everyone may read them. */
public final class TableLog {
    private static final int LINES_KEPT = 1000;

    /**
     * One line.
     *
     * @param number from 1, in the order in which they happened
     * @param step how many steps stood when it happened, or fewer if some were taken back since
     */
    public record Line(int number, int step, Text text) {}

    private final List<Line> lines = new ArrayList<>();
    private int count;

    TableLog() {}

    /** The latest, in order. The list follows the match. */
    public List<Line> lines() {
        return Collections.unmodifiableList(lines);
    }

    /** Takes in an entry that is about to change the state. */
    void add(Entry entry, MatchState state) {
        if (entry instanceof Entry.Rewound rewound) {
            lines.replaceAll(line -> new Line(line.number(), Math.min(line.step(), rewound.steps()), line.text()));
        } else if (entry instanceof Entry.Withdrawn pick) {
            lines.replaceAll(
                    line -> line.step() > pick.index() ? new Line(line.number(), line.step() - 1, line.text()) : line);
        }
        Text text = text(entry, state);
        if (text != null) {
            lines.add(new Line(
                    ++count,
                    entry instanceof Entry.Rewound rewound
                            ? rewound.steps()
                            : state.steps().size() - (entry instanceof Entry.Withdrawn ? 1 : 0),
                    text));
            lines.subList(0, Math.max(0, lines.size() - LINES_KEPT)).clear();
        }
    }

    private static @Nullable Text text(Entry entry, MatchState state) {
        SeatingState seating = state.seating();
        if (entry instanceof Entry.Rewound rewound) {
            int later = state.undoneByRewindTo(rewound.steps()).size() - 1;
            return later > 0
                    ? Text.of("parlour.table.take-back.several", seating.name(rewound.seat()), later)
                    : Text.of("parlour.table.take-back", seating.name(rewound.seat()));
        } else if (entry instanceof Entry.Withdrawn pick) {
            return Text.of("parlour.table.change", seating.name(pick.seat()));
        } else if (entry instanceof Entry.Left left) {
            return Text.of(
                    left.byChoice() ? "parlour.table.left" : "parlour.table.replaced", seating.name(left.seat()));
        } else if (entry instanceof Entry.Returned returned) {
            return Text.of("parlour.table.returned", seating.name(returned.seat()));
        } else if (entry instanceof Entry.TokenAdded added && added.recovered()) {
            return Text.of("parlour.table.recovered", seating.name(added.seat()));
        } else if (entry instanceof Entry.TimeGiven gift) {
            return Text.of("parlour.table.time", seating.name(gift.seat()), seating.name(gift.to()), gift.seconds());
        } else if (entry instanceof Entry.RematchOffered offer) {
            return Text.of("parlour.table.rematch", seating.name(offer.seat()));
        } else if (entry instanceof Entry.ProposalLapsed) {
            Proposal proposal = state.proposals.current().orElseThrow();
            return Text.of(
                    "parlour.table.lapsed." + proposal.kind().word(),
                    seating.name(proposal.by()),
                    seating.name(proposal.player()));
        } else if (entry instanceof Entry.Answered answer && !answer.accept()) {
            Proposal proposal = state.proposals.current().orElseThrow();
            String key = proposal.by() == answer.seat()
                    ? "withdrawn"
                    : "refused." + proposal.kind().word();
            return Text.of("parlour.table." + key, seating.name(answer.seat()), seating.name(proposal.player()));
        }
        return null;
    }
}
