package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Seat;

/** What a journal says of timers: when each began, how much each step took, and how many have run out in a row. */
final class TimerState {
    /** When a step came, what it took, and what other seats had used of the decisions that it ended. */
    private record StepTime(long at, long used, Map<Integer, Long> interrupted) {}

    /** A timer that an entry has set, after so many steps. */
    private record Setting(int steps, Timer timer) {}

    private final List<StepTime> steps = new ArrayList<>();
    private final Map<Integer, Setting> settings = new HashMap<>();
    private long since;
    private int missed;

    TimerState(long createdAt) {
        since = createdAt;
    }

    /** Takes in the journal's next entry, if it is about timers. */
    void apply(Entry entry, long at) {
        if (entry instanceof Entry.Played played) {
            steps.add(new StepTime(at, played.used(), Map.of()));
        } else if (entry instanceof Entry.Rewound rewound) {
            steps.subList(rewound.steps(), steps.size()).clear();
            restartAll(at);
        } else if (entry instanceof Entry.Interrupted cut) {
            StepTime last = steps.remove(steps.size() - 1);
            Map<Integer, Long> interrupted = new HashMap<>(last.interrupted());
            interrupted.put(cut.seat(), cut.used());
            steps.add(new StepTime(last.at(), last.used(), Map.copyOf(interrupted)));
        } else if (entry instanceof Entry.Withdrawn pick) {
            long held = timer(Seat.of(pick.seat()), pick.asked()).held();
            long used = steps.remove(pick.index()).used();
            settings.replaceAll((seat, setting) ->
                    setting.steps() > pick.index() ? new Setting(setting.steps() - 1, setting.timer()) : setting);
            set(pick.seat(), new Timer(at, used, held));
        } else if (entry instanceof Entry.Resumed) {
            restartAll(at);
        } else if (entry instanceof Entry.Covered covered) {
            set(covered.seat(), Timer.covered(at, covered.used(), covered.held()));
        } else if (entry instanceof Entry.TimerRestarted restarted) {
            Setting before = settings.get(restarted.seat());
            set(
                    restarted.seat(),
                    before == null
                            ? new Timer(at, restarted.used(), 0)
                            : before.timer().restarted(at, restarted.used()));
        } else if (entry instanceof Entry.Missed inARow) {
            missed = inARow.count();
        }
    }

    void restartAll(long at) {
        since = at;
        settings.clear();
        missed = 0;
    }

    /** The timer of a seat that was asked after so many steps. */
    Timer timer(Seat seat, int asked) {
        Setting setting = settings.get(seat.index());
        return setting != null && setting.steps() >= asked
                ? setting.timer()
                : new Timer(
                        asked == 0
                                ? since
                                : Math.max(since, steps.get(asked - 1).at()),
                        0,
                        0);
    }

    /** How much of its timer the step at the index took. */
    long usedFor(int index) {
        return steps.get(index).used();
    }

    /** How much of their timers the seats had used whose decisions the step at the index ended, by their indexes. */
    Map<Integer, Long> interruptedBy(int index) {
        return steps.get(index).interrupted();
    }

    /** How many decisions in a row have timed out with nobody watching. */
    int missed() {
        return missed;
    }

    void personChose() {
        missed = 0;
    }

    private void set(int seat, Timer timer) {
        settings.put(seat, new Setting(steps.size(), timer));
    }
}
