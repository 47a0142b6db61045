package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Limit;

/** Moves for bots, for people who have only one move, and for those who run out of time. */
final class AutoMover {
    /** How often a bot may interrupt one question, before it lets those whom the match waits for answer it. */
    private static final int MOST_INTERRUPTIONS = 3;

    /** After this a bot that is not waited for has missed its chance, so loading a match again does not give it another. */
    private static final long LONGEST_CHANCE_MILLIS = Pace.CHANCE_MILLIS + Limit.BOT_SECONDS.most() * 1000;

    private final LiveMatch live;
    private final Timers timers;
    private final Clocks clocks;
    private final MatchState state;
    private final SeatingState seating;

    // None of these is in the journal. Without them a bot thinks again, or a pause or a timer runs its course.
    private final Map<Seat, Command.BotAnswer> answers = new HashMap<>();
    private final Map<Seat, String> hurriedDecisions = new HashMap<>();
    private boolean watched;

    AutoMover(LiveMatch live, Timers timers, Clocks clocks) {
        this.live = live;
        this.timers = timers;
        this.clocks = clocks;
        this.state = live.state;
        this.seating = state.seating();
    }

    /** The earliest first. */
    List<Effect> effects(Time time) {
        List<Effect> effects = new ArrayList<>();
        for (Seat seat : live.isAtStepLimit() ? Seats.NONE : live.acting()) {
            String bot = seating.occupant(seat).bot();
            if (bot == null) {
                autoPause(seat).ifPresent(pause -> effects.add(new Alarm(seat, By.AUTO, endOfPause(seat, pause))));
            } else if (!waitsForTeamMate(seat)) {
                effects.add(forBot(seat, bot, endOfPause(seat, state.pace().botPause(live.match(), seat))));
            }
            if (isTimed(seat)) {
                effects.add(new Alarm(seat, By.TIMEOUT, timers.deadline(seat, time)));
            }
            if (clocks.running().contains(seat)) {
                effects.add(new Alarm(seat, By.TIMEOUT, clocks.deadline(seat, time)));
            }
        }
        for (Seat seat : live.isAtStepLimit() ? Seats.NONE : live.optional()) {
            String bot = seating.occupant(seat).bot();
            if (bot != null && mayInterrupt(seat, time)) {
                effects.add(forBot(seat, bot, startOfPause(seat) + state.pace().reaction(live.match(), seat)));
            }
        }
        effects.sort(Comparator.comparingLong(Effect::at));
        return effects;
    }

    /**
     * Whether a bot lets a person of its team answer first, since the first answer may count for both. One that is using a
     * person's clock does so only if it plays the game badly.
     */
    boolean waitsForTeamMate(Seat seat) {
        return seating.occupant(seat).bot() != null
                && live.team(seat).overlaps(live.deciding())
                && !(clocks.running().contains(seat)
                        && live.match().game().info().suitsBots());
    }

    /** Says whether somebody has looked since the last timeout or the last move that a person chose. */
    void watched(boolean lately) {
        watched = lately;
    }

    /** A timer does not hurry a bot, but whoever takes the seat back after it has run out is too late to choose. */
    void timeOutIfLate(Seat seat, Time time) {
        if (isTimed(seat) && timers.deadline(seat, time) <= time.now() && !clocks.flag(time)) {
            timeOut(seat, time);
        }
    }

    void hurry(Seat seat) {
        hurriedDecisions.put(seat, live.decision(seat));
    }

    void receive(Command.BotAnswer answer) {
        Seat seat = answer.question().seat();
        if (answer.question().decision().equals(live.decision(seat))
                && (answer.move() != null || live.optional().contains(seat))) {
            answers.put(seat, answer);
        }
    }

    void ring(Alarm alarm, Time time) {
        boolean due = effects(time).stream()
                .anyMatch(effect -> effect instanceof Alarm current
                        && current.seat().equals(alarm.seat())
                        && current.by() == alarm.by()
                        && current.at() <= time.now());
        if (!due || clocks.flag(time)) {
            return;
        }
        Seat seat = alarm.seat();
        switch (alarm.by()) {
            case PLAYER -> playAnswer(Objects.requireNonNull(answers.remove(seat)), time);
            case AUTO -> live.play(seat, live.match().moves(seat).get(0).text(), By.AUTO, time);
            case TIMEOUT -> timeOut(seat, time);
        }
    }

    /** An automatic move that has been taken back waits for its person, who may want to go further back. */
    private OptionalLong autoPause(Seat seat) {
        return live.hidesAutomaticMoves()
                        && state.wasReopenedBy(seat, live.match().askedAt(seat))
                ? OptionalLong.empty()
                : state.pace().autoPause(live.match(), seat);
    }

    private boolean isTimed(Seat seat) {
        return timers.running().contains(seat) && !state.isPaused();
    }

    /** Whether a bot that is not waited for is to be asked, or has answered with a move. */
    private boolean mayInterrupt(Seat seat, Time time) {
        return answer(seat)
                .map(answer -> answer.move() != null)
                .orElseGet(() -> time.runningSince(live.timer(seat).start()) < LONGEST_CHANCE_MILLIS
                        && live.hasOptionalMoves(seat)
                        && live.questions.interruptions(seat) < MOST_INTERRUPTIONS);
    }

    /** The bot's answer to its open question. */
    private Optional<Command.BotAnswer> answer(Seat seat) {
        return Optional.ofNullable(answers.get(seat))
                .filter(answer -> answer.question().decision().equals(live.decision(seat)));
    }

    private Effect forBot(Seat seat, String bot, long at) {
        return answer(seat).isPresent()
                ? new Alarm(seat, By.PLAYER, at)
                : new AskBot(seat, bot, live.decision(seat), state.revision(), at);
    }

    private long startOfPause(Seat seat) {
        // Holding a stand-in for a proposal would let a rival run its clock down.
        boolean held = seating.occupant(seat).bot() == null || !clocks.running().contains(seat);
        return Math.max(live.timer(seat).start(), held ? state.proposals.holdEnd() : 0);
    }

    private long endOfPause(Seat seat, long pause) {
        if (!live.decision(seat).equals(hurriedDecisions.get(seat))) {
            return startOfPause(seat) + pause;
        }
        long shortest = state.pace().shortestPause(live.match(), seat);
        // Every bot that might move has its moment, or the pause would show which of them can.
        for (Seat other : live.optional()) {
            if (seating.occupant(other).bot() != null) {
                shortest = Math.max(shortest, state.pace().reaction(live.match(), other) + 1);
            }
        }
        return startOfPause(seat) + shortest;
    }

    private void playAnswer(Command.BotAnswer answer, Time time) {
        try {
            live.play(answer.question().seat(), Objects.requireNonNull(answer.move()), By.PLAYER, time);
        } catch (Rejection e) {
            // If another seat's answer has spoilt this one, the bot is asked again.
            if (answer.question().revision() == state.revision()) {
                throw e;
            }
        }
    }

    private void timeOut(Seat seat, Time time) {
        live.play(seat, live.match().timeoutMove(seat).text(), By.TIMEOUT, time);
        int missed = watched ? 0 : state.timers.missed() + 1;
        watched = false;
        if (missed != state.timers.missed()) {
            live.append(new Entry.Missed(missed), time);
        }
    }
}
