package org.parlour.engine.coordinator;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;

/**
 * Each person's time for the whole match. It runs while a bot stands in for them too, or leaving would stop it. The journal
 * has what the clocks showed when that last had to be noted.
 */
public final class Clocks {
    private static final long LEAST_GIFT_SECONDS = 15;
    private static final long GIFTS_IN_A_CLOCK = 20;

    private final LiveMatch live;
    private final MatchState state;
    private final SeatingState seating;
    private final StandIns standIns;

    /** What the clocks are to show after the command in hand. */
    private long[] next = {};

    /** The steps that came from a record, and so earned no increment. */
    private int replayed;

    Clocks(LiveMatch live, StandIns standIns) {
        this.live = live;
        this.state = live.state;
        this.seating = state.seating();
        this.standIns = standIns;
    }

    /** The seats whose clocks are running. */
    public Seats running() {
        if (state.pace().clock() == 0 || !state.hasBegun() || live.isAtStepLimit()) {
            return Seats.NONE;
        }
        Seats stayers = state.stayers();
        Seats acting = live.acting();
        return seating.where(seat -> stayers.contains(seat) && acting.contains(seat));
    }

    /** What each seat's clock shows. Empty if the match has none. */
    public List<Long> millisLeft(Time time) {
        if (state.pace().clock() == 0) {
            return List.of();
        }
        Seats running = running();
        long used = time.runningSince(state.clockedAt());
        return live.match().seats().toList().stream()
                .map(seat -> Math.max(0, state.clock(seat) - (running.contains(seat) ? used : 0)))
                .toList();
    }

    /** When a running clock falls. */
    long deadline(Seat seat, Time time) {
        return time.now() + state.clock(seat) - time.runningSince(state.clockedAt());
    }

    /** Refuses a move that comes after the seat's clock has fallen, and before the alarm says so. */
    void requireTime(Seat seat, Time time) {
        if (hasFallen(seat, time)) {
            throw new Rejection(
                    Rejection.Kind.STALE, "parlour.resign.clock", live.match().name(seat));
        }
    }

    /** Deals with the clock that fell first, and says whether any had. */
    boolean flag(Time time) {
        List<Seat> fallen = running().toList().stream()
                .filter(seat -> hasFallen(seat, time))
                .sorted(Comparator.comparingLong(state::clock))
                .toList();
        if (fallen.isEmpty()) {
            return false;
        }
        Seat first = fallen.get(0);
        Seats together = seating.where(seat -> fallen.contains(seat) && state.clock(seat) == state.clock(first));
        if ((together.equals(state.stayers()) && !together.toList().stream().allMatch(live.team(first)::contains))
                || live.match().rivalsCannotWin(first)) {
            live.endEarly(first, Step.END, By.TIMEOUT, time);
        } else {
            standIns.resign(first, By.TIMEOUT, time);
        }
        return true;
    }

    void give(Seat seat, String player, Time time) {
        state.requireStarted();
        state.requireUnfinished();
        Seat friend = seating.seatOf(player);
        if (state.pace().clock() == 0
                || live.team(seat).contains(friend)
                || !state.stayers().contains(friend)
                || !seating.people().contains(seat)) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.clock.gift");
        }
        long seconds = Math.max(LEAST_GIFT_SECONDS, state.pace().clock() / GIFTS_IN_A_CLOCK);
        next[friend.index()] += seconds * 1000;
        live.append(new Entry.TimeGiven(seat.index(), friend.index(), seconds), time);
    }

    /** Whether every clock would have time left without the increments of the steps from one index up to another. */
    boolean canSpareIncrements(int from, int to, Time time) {
        List<Long> left = millisLeft(time);
        return increments(from, to).entrySet().stream()
                .allMatch(earned -> earned.getValue() < left.get(earned.getKey().index()));
    }

    /** Takes away the increments of the steps from one index up to another, which are about to go. */
    void dropIncrements(int from, int to) {
        increments(from, to).forEach((seat, millis) -> next[seat.index()] -= millis);
        replayed -= Math.max(0, Math.min(replayed, to) - from);
    }

    /** Before a command: reads the clocks, since it may change whose are running. */
    void read(Time time) {
        if (state.pace().clock() > 0) {
            next = millisLeft(time).stream().mapToLong(Long::longValue).toArray();
        }
    }

    /** After a command: adds its increments, and notes the clocks. A record's steps earn none. */
    void settle(boolean fromRecord, Time time) {
        if (state.pace().clock() == 0) {
            return;
        }
        replayed = fromRecord ? state.steps().size() : replayed;
        // Before the first step only a gift changes them, and the seats may still change.
        boolean changed = live.fresh().stream()
                .anyMatch(entry -> state.hasBegun()
                        ? !(entry instanceof Entry.Said
                                || entry instanceof Entry.SaidToTeam
                                || entry instanceof Entry.Requested)
                        : entry instanceof Entry.TimeGiven);
        if (!changed) {
            return;
        }
        int played = (int)
                live.fresh().stream().filter(Entry.Played.class::isInstance).count();
        increments(state.steps().size() - played, state.steps().size())
                .forEach((seat, millis) -> next[seat.index()] += millis);
        live.append(
                new Entry.Clocked(Arrays.stream(next)
                        .map(millis -> Math.min(millis, Pace.LONGEST_TIMER.toMillis()))
                        .boxed()
                        .toList()),
                time);
    }

    /** The milliseconds that each seat has earned by the steps from one index up to another. Only a move that was waited for earns any. */
    private Map<Seat, Long> increments(int from, int to) {
        Map<Seat, Long> earned = new HashMap<>();
        for (int index = Math.max(from, replayed); index < to; index++) {
            Seat seat = seating.seatOf(state.steps().get(index).player());
            if (state.pace().increment() > 0
                    && live.questions.wasWaitedFor(index)
                    && state.stayers().contains(seat)) {
                earned.merge(seat, state.pace().increment() * 1000, Long::sum);
            }
        }
        return earned;
    }

    private boolean hasFallen(Seat seat, Time time) {
        return running().contains(seat) && deadline(seat, time) <= time.now();
    }
}
