package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Step.By;

/** Moves for bots, for people who have only one move, and for those who run out of time. */
final class AutoMover {
    private final LiveMatch live;
    private final Clocks clocks;
    private final MatchState state;
    private final SeatingState seating;

    // None of these is in the journal. Without them a bot thinks again, or a pause or a timer runs its course.
    private final Map<Seat, Command.BotAnswer> answers = new HashMap<>();
    private final Map<Seat, String> hurriedDecisions = new HashMap<>();
    private boolean watched;

    AutoMover(LiveMatch live, Clocks clocks) {
        this.clocks = clocks;
        this.live = live;
        this.state = live.state;
        this.seating = state.seating();
    }

    /** The earliest first. */
    List<Effect> effects(Time time) {
        List<Effect> effects = new ArrayList<>();
        for (Seat seat : state.isPlaying() ? live.match().phase().acting() : Seats.NONE) {
            String bot = seating.occupant(seat).bot();
            if (bot != null) {
                effects.add(forBot(seat, bot));
                continue;
            }
            state.pace()
                    .autoPause(live.match(), seat)
                    .ifPresent(pause -> effects.add(new Alarm(seat, By.AUTO, endOfPause(seat, pause))));
            if (state.pace().timer() > 0 && !state.isPaused()) {
                effects.add(new Alarm(seat, By.TIMEOUT, deadline(seat, time)));
            }
            if (clocks.running().contains(seat)) {
                effects.add(new Alarm(seat, By.TIMEOUT, clocks.deadline(seat, time)));
            }
        }
        effects.sort(Comparator.comparingLong(Effect::at));
        return effects;
    }

    long deadline(Seat seat, Time time) {
        return time.deadline(live.start(seat), state.pace().timerMillis());
    }

    /** Somebody is there. If the timers had stopped, they start afresh. */
    void attend(Time time) {
        watched = true;
        if (state.isPlaying() && state.isPaused()) {
            live.append(new Entry.Resumed(), time);
        }
    }

    /** Holds the timer, once in a decision, or lets it start. */
    void cover(Seat seat, boolean up, Time time) {
        if (state.pace().timer() == 0
                || !live.match().game().info().hasSecrets()
                || !live.deciding().contains(seat)) {
            return;
        }
        if (up && !state.wasRestarted(seat)) {
            live.append(new Entry.Covered(seat.index()), time);
        } else if (!up && live.start(seat) > time.now()) {
            live.append(new Entry.TimerRestarted(seat.index()), time);
        }
    }

    void hurry(Seat seat) {
        hurriedDecisions.put(seat, live.decision(seat));
    }

    void receive(Command.BotAnswer answer) {
        Seat seat = answer.question().seat();
        if (answer.question().decision().equals(live.decision(seat))) {
            answers.put(seat, answer);
        }
    }

    void ring(Alarm alarm, Time time) {
        boolean due = effects(time).stream()
                .anyMatch(effect -> effect instanceof Alarm current
                        && current.seat().equals(alarm.seat())
                        && current.by() == alarm.by()
                        && current.at() <= time.now());
        if (!due) {
            return;
        }
        Seat seat = alarm.seat();
        switch (alarm.by()) {
            case PLAYER -> playAnswer(Objects.requireNonNull(answers.remove(seat)), time);
            case AUTO -> live.play(seat, live.match().moves(seat).get(0).text(), By.AUTO, time);
            case TIMEOUT -> timeOut(seat, time);
        }
    }

    private Effect forBot(Seat seat, String bot) {
        long at = endOfPause(seat, state.pace().botPause(live.match(), seat));
        String decision = live.decision(seat);
        Command.BotAnswer answer = answers.get(seat);
        return answer != null && answer.question().decision().equals(decision)
                ? new Alarm(seat, By.PLAYER, at)
                : new AskBot(seat, bot, decision, state.steps().size(), at);
    }

    private long endOfPause(Seat seat, long pause) {
        boolean hurried = live.decision(seat).equals(hurriedDecisions.get(seat));
        return Math.max(live.start(seat), state.proposals.holdEnd())
                + (hurried ? state.pace().shortestPause(live.match(), seat) : pause);
    }

    private void playAnswer(Command.BotAnswer answer, Time time) {
        try {
            live.play(answer.question().seat(), answer.move(), By.PLAYER, time);
        } catch (Rejection e) {
            // If another seat's answer has spoilt this one, the bot is asked again.
            if (answer.question().steps() == state.steps().size()) {
                throw e;
            }
        }
    }

    private void timeOut(Seat seat, Time time) {
        if (clocks.flag(time)) {
            return;
        }
        live.play(seat, live.match().timeoutMove(seat).text(), By.TIMEOUT, time);
        int missed = watched ? 0 : state.missed() + 1;
        watched = false;
        if (missed != state.missed()) {
            live.append(new Entry.Missed(missed), time);
        }
    }
}
