package org.parlour.engine.coordinator;

import java.util.HashMap;
import java.util.Map;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/** The time for each decision. Time that has been spent on one stays spent, whatever is covered, taken back or suspended. */
final class Timers {
    private final LiveMatch live;
    private final MatchState state;
    private final Pace pace;

    Timers(LiveMatch live) {
        this.live = live;
        this.state = live.state;
        this.pace = state.pace();
    }

    /** The people whose timers are running. */
    Seats running() {
        return pace.timer() > 0 && !live.isAtStepLimit() ? live.deciding() : Seats.NONE;
    }

    long deadline(Seat seat, Time time) {
        return live.timer(seat).deadline(pace, time);
    }

    /** Holds the timer, for a limited time in each decision, or lets it run on. */
    void cover(Seat seat, boolean up, Time time) {
        if (!running().contains(seat) || !live.match().game().info().hasSecrets()) {
            return;
        }
        Timer timer = live.timer(seat);
        if (up && timer.held() < Timer.LONGEST_HOLD && deadline(seat, time) > time.now()) {
            live.append(new Entry.Covered(seat.index(), timer.usedBy(pace, time), timer.held()), time);
        } else if (!up && timer.isHeld(time.now())) {
            live.append(new Entry.TimerRestarted(seat.index(), timer.used()), time);
        }
    }

    /** After any command: a bot that has taken over a covered seat does not wait for the screen. */
    void settle(Time time) {
        for (Seat seat : pace.timer() > 0 ? live.acting() : Seats.NONE) {
            if (state.seating().occupant(seat).bot() != null && live.timer(seat).isHeld(time.now())) {
                call(seat, time);
            }
        }
    }

    /** See {@link Command.Call}. */
    void call(Seat seat, Time time) {
        live.append(new Entry.TimerRestarted(seat.index(), live.timer(seat).used()), time);
    }

    /** Lifts a suspension, with each timer where it stood when that began. */
    void resume(Time suspendedAt, Time time) {
        Map<Seat, Long> used = usedSince(state.steps().size(), suspendedAt);
        live.append(new Entry.Resumed(), time);
        carryOver(used, time);
    }

    /** The time that each seat has spent on its decisions after so many steps, the open one included. Empty with no timer. */
    Map<Seat, Long> usedSince(int count, Time time) {
        Map<Seat, Long> used = new HashMap<>();
        if (pace.timer() > 0) {
            for (int index = count; index < state.steps().size(); index++) {
                used.merge(
                        live.match().seat(state.steps().get(index).player()), state.timers.usedFor(index), Long::sum);
                state.timers
                        .interruptedBy(index)
                        .forEach((seat, millis) -> used.merge(Seat.of(seat), millis, Long::sum));
            }
            live.acting().forEach(seat -> used.merge(seat, live.timerUsed(seat, time), Long::sum));
        }
        return used;
    }

    /** After the timers have been restarted: charges this time to the people who must now decide. */
    void carryOver(Map<Seat, Long> used, Time time) {
        for (Seat seat : live.acting()) {
            if (used.getOrDefault(seat, 0L) > 0 && state.stayers().contains(seat)) {
                live.append(
                        new Entry.TimerRestarted(
                                seat.index(), Math.min(pace.timerMillis(), used.getOrDefault(seat, 0L))),
                        time);
            }
        }
    }
}
