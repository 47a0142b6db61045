package org.parlour.api.script;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** Makes one draft of the answers in a {@link Script#draft} block, and has it confirmed before it would show too much. */
final class Drafting {
    static final String CONFIRM = "confirm";

    private final Runner runner;

    /** The moves of the draft's questions so far. */
    private final List<Move> earlier = new ArrayList<>();

    private boolean open;

    /** Whose draft it is, once it has a part. */
    private @Nullable Seat drafter;

    Drafting(Runner runner) {
        this.runner = runner;
    }

    void reset() {
        open = false;
        drafter = null;
        earlier.clear();
    }

    void run(Runnable rules) {
        boolean nested = open;
        open = true;
        rules.run();
        if (!nested) {
            confirm();
            reset();
        }
    }

    boolean isUnderWay() {
        return drafter != null;
    }

    /**
     * Asks the seat to confirm its draft, if one is under way. It is called before anything that a draft may not do.
     */
    void confirm() {
        if (drafter != null) {
            Seats seat = Seats.of(drafter);
            Text prompt = Text.of("ask.confirm", drafter).or(Text.of("parlour.script.ask.confirm", drafter));
            Asking.Waiting phase = new Asking.Waiting(CONFIRM, seat, Seats.NONE, List.of(), prompt, true);
            runner.interpose(new Asking(phase, List.of(List.of(new Offer(CONFIRM)))));
            reset();
        }
    }

    void beforeReading(long viewers) {
        if (drafter != null && !Viewers.include(viewers, drafter.index())) {
            confirm();
        }
    }

    void beforeChange(Change change) {
        if (drafter == null) {
            return;
        }
        if (change instanceof Change.Hint) {
            confirm();
        } else if (change instanceof Change.Transfer transfer
                && transfer.from() != Change.Transfer.NEW
                && Viewers.include(transfer.viewers(), drafter.index())) {
            beforeReading(runner.store.sections.get(transfer.from()).viewers());
        }
    }

    /** Says whether the answers of the seat that must decide are parts of the draft, and marks them so. */
    boolean takes(Asking asking) {
        Seats acting = asking.phase.acting();
        boolean alone = acting.size() == 1 && !asking.isPoll;
        if (drafter != null
                && !(alone
                        && acting.contains(drafter)
                        && asking.phase.optionalSeats().isEmpty())) {
            confirm();
        }
        if (open && alone) {
            asking.offers(acting.first()).forEach(offer -> offer.isDraftPart = !offer.verb.equals(CONFIRM));
            asking.listMoves();
        }
        return open && alone;
    }

    void answered(Asking asking, Driver.Answer answer) {
        if (answer.choice().isDraftPart()) {
            drafter = answer.seat();
            earlier.addAll(asking.moves(drafter));
        } else {
            reset();
        }
    }

    /** The moves with which the viewer could change a part. */
    List<Move> earlierMoves(Seats viewer) {
        return drafter != null && viewer.contains(drafter) ? earlier : List.of();
    }
}
