package org.parlour.engine.coordinator;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.Draft;
import org.parlour.engine.Match;
import org.parlour.engine.Placing;
import org.parlour.engine.Step.By;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/**
 * Conducts one match. For one thread at a time. Any method may call the game's rules, and after a
 * {@link org.parlour.engine.RulesException} a host that goes on must make a new coordinator from the journal.
 */
public final class Coordinator {
    private final MatchState state;
    private final LiveMatch live;
    private final WaitingRoom room;
    private final StandIns standIns;
    private final Timers timers;
    private final Clocks clocks;
    private final TakeBacks takeBacks;
    private final Proposals proposals;
    private final AutoMover autoMover;
    private final Requests requests;

    /**
     * Sets the match up. If the state has steps, {@link #catchUp} comes next.
     *
     * @param dice for the steps that are yet to be played
     * @throws org.parlour.engine.text.InputException if the game refuses the state's terms
     */
    public Coordinator(MatchState state, Game game, Dice dice) {
        this.state = state;
        live = new LiveMatch(state, game, dice);
        room = new WaitingRoom(live, dice);
        standIns = new StandIns(live);
        timers = new Timers(live);
        clocks = new Clocks(live, standIns);
        takeBacks = new TakeBacks(live, timers, clocks);
        proposals = new Proposals(live, takeBacks, standIns);
        autoMover = new AutoMover(live, timers, clocks);
        requests = new Requests(live, room, standIns, takeBacks, proposals, timers, clocks, autoMover);
    }

    /**
     * Replays one step of those that the state has from elsewhere. Call it until it gives false: a host can then limit
     * the time of each call, however long the match.
     *
     * @throws org.parlour.engine.text.InputException if the game does not replay the match as it was played
     */
    public boolean catchUp() {
        return live.catchUp();
    }

    /**
     * Carries out a command.
     *
     * @return the entries to add to the journal, before anyone hears of them
     * @throws Rejection if it cannot be done now
     * @throws org.parlour.engine.text.InputException if a name, a setup or a record's step is refused
     */
    public List<Entry> handle(Command command, Time time) {
        Optional<Suspensions.Current> suspension = state.suspended();
        if (suspension.isPresent() && !(command instanceof Command.Open)) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.match.suspended");
        }
        // Time has stood still since the match was suspended.
        Time shown = suspension.map(current -> time.until(current.since())).orElse(time);
        clocks.read(shown);
        if (suspension.isPresent()) {
            timers.resume(shown, time);
        }
        boolean paused = state.isPaused();
        dispatch(command, time);
        if (paused && state.isPlaying() && showsSomebodyIsThere(command)) {
            live.append(new Entry.Resumed(), time);
        }
        room.settle(time);
        proposals.settle(time);
        standIns.settle(time);
        timers.settle(time);
        boolean fromRecord = command instanceof Command.Replay;
        clocks.settle(fromRecord, time);
        if (match().phase().isOver() && state.isPlaying()) {
            live.append(new Entry.Finished(Placing.of(match())), time);
        }
        if (!fromRecord) {
            Suspensions.settle(live, time);
        }
        return live.takeEntries();
    }

    /** What the host must do if nobody else does anything, the earliest first. */
    public List<Effect> effects(Time time) {
        return state.suspension().isPresent() ? List.of() : autoMover.effects(time);
    }

    /** For a host that takes one decision at a time: the first seat that must decide, and is not waiting for a team mate. */
    public Seat next() {
        return state.seating()
                .where(seat -> live.acting().contains(seat) && !autoMover.waitsForTeamMate(seat))
                .first();
    }

    /** The id of the question that the person in a seat must answer, or may though nobody waits for them. */
    public Optional<String> decision(Seat seat) {
        boolean asked = live.acting().contains(seat) || live.hasOptionalMoves(seat);
        return asked && state.seating().people().contains(seat) ? Optional.of(live.decision(seat)) : Optional.empty();
    }

    /**
     * What the first parts of a move would do. It changes nothing.
     *
     * @throws Rejection as the move would be
     */
    public Draft draft(Seat seat, String decision, String typed) {
        state.requireStarted();
        if (!decision(seat).equals(Optional.of(decision))) {
            throw live.stale(seat, decision);
        }
        Draft draft = match().draft(seat, typed);
        draft.refusal().ifPresent(refusal -> {
            throw live.illegal(refusal);
        });
        return draft;
    }

    /** Whether the person in the seat could {@linkplain Action.Change change} their pick now. */
    public boolean mayChange(Seat seat, Time time) {
        return takeBacks.mayChange(seat, time);
    }

    /**
     * When the viewer's timer runs out, or else the first of anyone's. An automatic move that will come sooner is a
     * secret, and does not show in it.
     */
    public OptionalLong deadline(Seats viewer, Time time) {
        Seats timed = timers.running();
        return timed.toList().stream()
                .filter(seat -> viewer.contains(seat) || !viewer.overlaps(timed))
                .mapToLong(seat -> timers.deadline(seat, time))
                .min();
    }

    /** Why no more moves can be played, if the match is at its limit of steps. It can still be resigned or ended. */
    public Optional<Message> standstill() {
        return live.isAtStepLimit()
                ? Optional.of(Words.engine().message("parlour.refusal.steps", Limit.STEPS.notice()))
                : Optional.empty();
    }

    public MatchState state() {
        return state;
    }

    public Proposals proposals() {
        return proposals;
    }

    public Clocks clocks() {
        return clocks;
    }

    /** For reading only. It is another object once the seats have changed, or the state has been rewound elsewhere. */
    public Match match() {
        return live.match();
    }

    private void dispatch(Command command, Time time) {
        if (command instanceof Command.Attend attend) {
            attend.people().forEach(seat -> state.visit(seat, time));
            autoMover.watched(true);
        } else if (command instanceof Command.Play play) {
            play(play, time);
        } else if (command instanceof Command.Request request) {
            requests.handle(request, time);
        } else if (command instanceof Alarm alarm) {
            autoMover.ring(alarm, time);
        } else if (command instanceof Command.BotAnswer answer) {
            autoMover.receive(answer);
        } else if (command instanceof Command.Hurry hurry) {
            autoMover.hurry(hurry.seat());
        } else if (command instanceof Command.Call call) {
            timers.call(call.seat(), time);
        } else if (command instanceof Command.Join join) {
            room.join(join, time);
        } else if (command instanceof Command.Rejoin rejoin) {
            room.rejoin(rejoin.tokenHash(), time);
        } else if (command instanceof Command.OfferRematch offer) {
            Rematches.offer(live, offer.seat(), offer.id(), time);
        } else if (command instanceof Command.Replay replay) {
            live.replayNext(replay.record(), time);
        } else if (command instanceof Command.Undo) {
            takeBacks.undo(time);
        } else if (!(command instanceof Command.Open)) {
            throw new IllegalArgumentException("No rule handles " + command.getClass());
        }
    }

    private static boolean showsSomebodyIsThere(Command command) {
        return command instanceof Command.Attend
                || command instanceof Command.Play
                || command instanceof Command.Request;
    }

    private void play(Command.Play play, Time time) {
        state.requireStarted();
        if (decision(play.seat()).equals(Optional.of(play.decision()))) {
            clocks.requireTime(play.seat(), time);
            live.play(play.seat(), play.move(), By.PLAYER, time);
            autoMover.watched(false);
        } else if (!live.hasAnswered(play.seat(), play.decision(), play.move())) {
            throw live.stale(play.seat(), play.decision());
        }
    }
}
