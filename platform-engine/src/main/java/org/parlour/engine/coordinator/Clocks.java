package org.parlour.engine.coordinator;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;

/** Each person's time for the whole match. The journal has what the clocks showed when that last had to be noted. */
public final class Clocks {
    private static final long LEAST_GIFT_SECONDS = 15;
    private static final long GIFTS_IN_A_CLOCK = 20;

    private final LiveMatch live;
    private final MatchState state;
    private final SeatingState seating;
    private final StandIns standIns;

    Clocks(LiveMatch live, StandIns standIns) {
        this.live = live;
        this.state = live.state;
        this.seating = state.seating();
        this.standIns = standIns;
    }

    /** The seats whose clocks are running. */
    public Seats running() {
        return state.pace().clock() > 0 && state.hasBegun() ? live.deciding() : Seats.NONE;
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

    /** Resigns for those whose clocks have fallen, and says whether any had. */
    boolean flag(Time time) {
        List<Seat> fallen = running().toList().stream()
                .filter(seat -> deadline(seat, time) <= time.now())
                .sorted(Comparator.comparingLong(state::clock))
                .toList();
        if (fallen.isEmpty()) {
            return false;
        }
        Seat first = fallen.get(0);
        Seats together = seating.where(seat -> fallen.contains(seat) && state.clock(seat) == state.clock(first));
        if (together.size() > 1 && together.equals(seating.people())) {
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
                || friend.equals(seat)
                || !seating.people().contains(friend)
                || !seating.people().contains(seat)) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.clock.gift");
        }
        long seconds = Math.max(LEAST_GIFT_SECONDS, state.pace().clock() / GIFTS_IN_A_CLOCK);
        live.append(new Entry.TimeGiven(seat.index(), friend.index(), seconds), time);
    }

    /** After a command's entries: notes the clocks, given what they showed before it. */
    void settle(List<Long> before, Time time) {
        // Before the start they are full, and the seats may change.
        if (before.isEmpty() || live.fresh().isEmpty() || !state.hasBegun()) {
            return;
        }
        long[] left = before.stream().mapToLong(Long::longValue).toArray();
        boolean changed = false;
        for (Entry entry : live.fresh()) {
            if (entry instanceof Entry.TimeGiven gift) {
                left[gift.to()] += gift.seconds() * 1000;
            } else if (entry instanceof Entry.Played played && earnsIncrement(played.step())) {
                left[seating.seatOf(played.step().player()).index()] +=
                        state.pace().increment() * 1000;
            }
            changed |= !(entry instanceof Entry.Said || entry instanceof Entry.Requested);
        }
        if (changed) {
            live.append(
                    new Entry.Clocked(Arrays.stream(left)
                            .map(millis -> Math.min(millis, Pace.LONGEST_TIMER.toMillis()))
                            .boxed()
                            .toList()),
                    time);
        }
    }

    private boolean earnsIncrement(Step step) {
        return !step.move().startsWith("/") && seating.people().contains(seating.seatOf(step.player()));
    }
}
