package org.parlour.engine.coordinator;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;
import org.parlour.engine.bots.Bots;

/** Has bots play for people who leave, are replaced or resign, and gives the seats back. */
final class StandIns {
    private final LiveMatch live;
    private final MatchState state;
    private final SeatingState seating;

    StandIns(LiveMatch live) {
        this.live = live;
        this.state = live.state;
        this.seating = state.seating();
    }

    void leave(Seat seat, String bot, Time time) {
        state.requireUnfinished();
        if (!hasResigned(seat) && !(bot.equals(seating.occupant(seat).bot()) && !seating.wasReplaced(seat))) {
            live.append(new Entry.Left(seat.index(), bot, true), time);
        }
    }

    void replace(Seat seat, Time time) {
        live.append(new Entry.Left(seat.index(), Bots.USUAL, false), time);
    }

    /** The key of the reason why the others cannot give the seat to a bot now. */
    Optional<String> obstacleToReplacing(Seat seat, Time time) {
        return protection(seat, time)
                .or(() -> live.deciding().contains(seat) ? Optional.empty() : Optional.of("parlour.replace.idle"));
    }

    /**
     * Whether the asker could have the seat replaced now, or by playing on until it must decide. One who has made their
     * last decision cannot be: that would let a loser escape the game's last moves.
     */
    boolean isReplaceableInTurn(Seat seat, Seat asker, Time time) {
        return protection(seat, time).isEmpty()
                && (live.deciding().contains(seat) || Lookahead.mayDecideAgain(live.match(), seat, asker));
    }

    /** The key of what keeps the seat from a bot, whoever must decide. */
    private Optional<String> protection(Seat seat, Time time) {
        if (state.pace().clock() > 0) {
            return Optional.of("parlour.replace.clock");
        } else if (!seating.isAbsent(seat, time)) {
            return Optional.of("parlour.replace.present");
        } else if (state.pace().timer() > 0 && !lastTimedOut(seat)) {
            return Optional.of("parlour.replace.timer");
        }
        return Optional.empty();
    }

    void giveBack(Seat seat, Time time) {
        state.requireUnfinished();
        if (hasResigned(seat)) {
            throw new Rejection(
                    Rejection.Kind.STALE, "parlour.refusal.out", live.match().name(seat));
        }
        if (!seating.people().contains(seat)) {
            live.append(new Entry.Returned(seat.index()), time);
        }
    }

    void resign(Seat seat, By by, Time time) {
        if (hasResigned(seat)) {
            return;
        }
        state.requireStarted();
        state.requireUnfinished();
        live.endEarly(seat, Step.RESIGN, by, time);
        if (!live.match().phase().isOver() && seating.people().without(seat).isEmpty()) {
            live.endEarly(seat, Step.END, By.PLAYER, time);
        }
    }

    /** After any command: has a bot play on for each who has resigned. */
    void settle(Time time) {
        Seats resigned = live.match().resigned();
        if (resigned.isEmpty() || live.match().phase().isOver()) {
            return;
        }
        for (Seat seat : resigned) {
            Occupant person = seating.occupant(seat);
            if (person.bot() == null || seating.wasReplaced(seat)) {
                live.append(new Entry.Seated(seat.index(), person.playedBy(Bots.USUAL)), time);
            }
        }
    }

    private boolean hasResigned(Seat seat) {
        return live.match().resigned().contains(seat);
    }

    /** Whether the timer has run out on the seat since its person last chose. */
    private boolean lastTimedOut(Seat seat) {
        List<Step> steps = state.steps();
        for (int index = steps.size() - 1; index >= 0; index--) {
            Step step = steps.get(index);
            if (step.by() != By.AUTO && step.player().equals(live.match().name(seat))) {
                return step.by() == By.TIMEOUT;
            }
        }
        return false;
    }
}
