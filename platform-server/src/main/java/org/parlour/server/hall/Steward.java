package org.parlour.server.hall;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.parlour.api.Seat;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Limit;
import org.parlour.server.hall.Agenda.Duty;
import org.parlour.server.rules.Play;
import org.parlour.server.store.Standing;

/**
 * Makes one match's moves for bots, for lone legal moves and for seats that run out of time. The server that last
 * changed the match does it; if that one dies, any other finds the match overdue. For the errand whose turn it is.
 */
final class Steward {
    /** What is further off is left to be found overdue, so that a sleeping match costs no memory. */
    private static final long HORIZON_MILLIS = 10 * 60 * 1000;

    /** A bot's answer to the question put after so many steps, from the match as it stood at a later step. */
    private record Thought(int asked, int step, CompletableFuture<String> move) {}

    private final String id;
    private final House house;
    private final Ledger ledger;
    private final Map<Seat, Thought> thoughts = new HashMap<>();
    private Runnable cancelAlarm = () -> {};
    private long alarmAt = Long.MAX_VALUE;
    private boolean attended;

    Steward(String id, House house, Ledger ledger) {
        this.id = id;
        this.house = house;
        this.ledger = ledger;
    }

    /** Somebody is there. If the timers had stopped, they start afresh. */
    void attend() {
        attended = true;
        if (ledger.standing() == Standing.LIVE && Agenda.isPaused(ledger.row())) {
            ledger.commit(ledger.row().turned(Standing.LIVE, house.now()));
        }
    }

    /**
     * Makes a move if one is due.
     *
     * @param overdue whether storage said that one was, in which case this server takes the match over
     */
    void act(boolean overdue) {
        alarmAt = Long.MAX_VALUE;
        ledger.sync();
        if (overdue) {
            ledger.lead();
        }
        List<Duty> duties = duties();
        for (Duty duty : duties) {
            if (duty.at() <= house.now() && isReady(duty)) {
                perform(duty);
                return;
            }
        }
        if (overdue && !duties.isEmpty() && duties.get(0).at() > house.now()) {
            // An outage has put the move off. Storing the row again stores when it is due now.
            ledger.commit(ledger.row());
        }
    }

    /** Sets bots thinking, and the alarm for the next move. */
    void prepare() {
        long next = Long.MAX_VALUE;
        for (Duty duty : duties()) {
            if (duty.bot() != null) {
                think(duty, duty.bot());
            }
            if (isReady(duty) && duty.at() < house.now() + HORIZON_MILLIS) {
                next = Math.min(next, duty.at());
            }
        }
        if (next != alarmAt) {
            cancelAlarm.run();
            cancelAlarm = next == Long.MAX_VALUE ? () -> {} : house.wakeAt(next, id);
            alarmAt = next;
        }
    }

    private List<Duty> duties() {
        return ledger.isFollowing()
                ? List.of()
                : ledger.agenda().map(Agenda::duties).orElse(List.of());
    }

    private boolean isReady(Duty duty) {
        if (duty.bot() == null) {
            return duty.by() != By.TIMEOUT || house.uptime().isSteady();
        }
        Thought thought = thoughts.get(duty.ask().seat());
        return thought != null
                && thought.asked() == duty.ask().step()
                && thought.move().isDone();
    }

    private void think(Duty duty, String bot) {
        Seat seat = duty.ask().seat();
        Thought known = thoughts.get(seat);
        if (known != null && known.asked() == duty.ask().step()) {
            return;
        }
        Play play = ledger.play().orElseThrow();
        CompletableFuture<String> move =
                play.puzzle(seat).solve(house.bots(), house.editions().catalog().bots(), bot);
        thoughts.put(seat, new Thought(duty.ask().step(), play.steps().size(), move));
        var unused = move.thenRun(() -> house.waker().accept(id));
    }

    private void perform(Duty duty) {
        Thought thought = duty.bot() == null ? null : thoughts.remove(duty.ask().seat());
        String move = thought != null
                ? thought.move().join()
                : duty.ask().standIn().orElseThrow().move();
        int steps = ledger.row().steps();
        int missed = ledger.row().missed();
        if (duty.by() == By.TIMEOUT) {
            missed = attended || house.audience().isWatching(id) ? 0 : missed + 1;
            attended = false;
        }
        boolean refused = ledger.step(duty.ask(), move, duty.by(), missed).isPresent();
        // Another seat's answer may have spoilt a bot's, and then it thinks again.
        if (refused && (thought == null || thought.step() == steps)) {
            ledger.suspend(Limit.STEPS.isExceededBy(steps + 1L) ? Standing.ENDLESS : Standing.FAULTY);
        }
    }
}
