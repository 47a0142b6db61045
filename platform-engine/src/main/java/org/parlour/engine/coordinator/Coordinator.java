package org.parlour.engine.coordinator;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.Placing;
import org.parlour.engine.Step.By;

/**
 * Conducts one match. For one thread at a time. Any method may call the game's rules, and after a
 * {@link org.parlour.engine.RulesException} a host that goes on must make a new coordinator from the journal.
 */
public final class Coordinator {
    private final MatchState state;
    private final LiveMatch live;
    private final WaitingRoom room;
    private final StandIns standIns;
    private final TakeBacks takeBacks;
    private final Proposals proposals;
    private final Clocks clocks;
    private final AutoMover autoMover;

    /**
     * Sets the match up. If the state has steps, {@link #catchUp} comes next.
     *
     * @param dice for the steps that are yet to be played
     * @throws org.parlour.engine.text.InputException if the game refuses the state's terms
     */
    public Coordinator(MatchState state, Game game, Dice dice) {
        this.state = state;
        live = new LiveMatch(state, game, dice);
        room = new WaitingRoom(live);
        standIns = new StandIns(live);
        takeBacks = new TakeBacks(live);
        proposals = new Proposals(live, takeBacks, standIns);
        clocks = new Clocks(live, standIns);
        autoMover = new AutoMover(live, clocks);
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
        List<Long> clocksBefore = command instanceof Command.Replay ? List.of() : clocks.millisLeft(time);
        dispatch(command, time);
        room.settle(time);
        proposals.settle(time);
        standIns.settle(time);
        clocks.settle(clocksBefore, time);
        if (match().phase().isOver() && state.isPlaying()) {
            live.append(new Entry.Finished(Placing.of(match())), time);
        }
        return live.takeEntries();
    }

    /** What the host must do if nobody else does anything, the earliest first. */
    public List<Effect> effects(Time time) {
        return autoMover.effects(time);
    }

    /** The id of the question that the person in a seat must answer, if there is one. */
    public Optional<String> decision(Seat seat) {
        return live.deciding().contains(seat) ? Optional.of(live.decision(seat)) : Optional.empty();
    }

    /**
     * When the viewer's timer runs out, or else the first of anyone's. An automatic move that will come sooner is a
     * secret, and does not show in it.
     */
    public OptionalLong deadline(Seats viewer, Time time) {
        Seats timed = state.pace().timer() > 0 ? live.deciding() : Seats.NONE;
        return timed.toList().stream()
                .filter(seat -> viewer.contains(seat) || !viewer.overlaps(timed))
                .mapToLong(seat -> autoMover.deadline(seat, time))
                .min();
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
        if (command instanceof Command.Play play) {
            play(play, time);
        } else if (command instanceof Command.Visit visit && !state.isOver()) {
            state.seating().visit(visit.seat(), time);
        } else if (command instanceof Command.Attend) {
            autoMover.attend(time);
        } else if (command instanceof Alarm alarm) {
            autoMover.ring(alarm, time);
        } else if (command instanceof Command.BotAnswer answer) {
            autoMover.receive(answer);
        } else if (command instanceof Command.Hurry hurry) {
            autoMover.hurry(hurry.seat());
        } else if (command instanceof Command.RestartTimer restart) {
            live.append(new Entry.TimerRestarted(restart.seat().index()), time);
        } else if (command instanceof Command.Join join) {
            room.join(join, time);
        } else if (command instanceof Command.Request request) {
            request(request, time);
        } else if (command instanceof Command.Replay replay) {
            live.replay(replay.step(), time);
        } else if (command instanceof Command.Undo) {
            takeBacks.undo(time);
        }
    }

    private void play(Command.Play play, Time time) {
        state.requireStarted();
        if (decision(play.seat()).equals(Optional.of(play.decision()))) {
            boolean paused = state.isPaused();
            live.play(play.seat(), play.move(), By.PLAYER, time);
            if (paused) {
                live.append(new Entry.Resumed(), time);
            }
        } else if (!live.hasAnswered(play.seat(), play.decision(), play.move())) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.match.stale");
        }
    }

    private void request(Command.Request request, Time time) {
        // The kind of action is part of the id, since a sender may number each kind apart.
        Optional<Entry.Requested> id = Optional.ofNullable(request.id())
                .map(own -> new Entry.Requested(
                        state.seating().name(request.seat().index()),
                        request.action().getClass().getSimpleName() + " " + own));
        if (id.filter(state.requests::contains).isPresent()) {
            return;
        }
        boolean paused = state.isPaused();
        act(request.seat(), request.action(), time);
        if (!live.fresh().isEmpty()) {
            id.ifPresent(entry -> live.append(entry, time));
        }
        if (paused && state.isPlaying()) {
            live.append(new Entry.Resumed(), time);
        }
    }

    private void act(Seat seat, Action action, Time time) {
        if (action instanceof Action.Resign) {
            standIns.resign(seat, By.PLAYER, time);
        } else if (action instanceof Action.Propose proposal) {
            proposals.propose(seat, proposal, time);
        } else if (action instanceof Action.Answer answer) {
            proposals.answer(seat, answer, time);
        } else if (action instanceof Action.Leave leave) {
            standIns.leave(seat, leave.bot(), time);
        } else if (action instanceof Action.Return) {
            standIns.giveBack(seat, time);
        } else if (action instanceof Action.Cover cover) {
            autoMover.cover(seat, cover.up(), time);
        } else if (action instanceof Action.GiveTime gift) {
            clocks.give(seat, gift.player(), time);
        } else if (action instanceof Action.Say say) {
            live.append(state.chat().check(state.seating().name(seat.index()), say.text(), time), time);
        } else if (action instanceof Action.OfferRematch offer) {
            Rematches.offer(live, seat, offer.id(), time);
        } else if (action instanceof Action.AcceptRematch) {
            room.arrive(seat, time);
        } else if (action instanceof Action.SeatBot bot) {
            room.seatBot(seat, bot, time);
        } else if (action instanceof Action.RemoveSeat removal) {
            room.remove(seat, removal.player(), time);
        } else if (action instanceof Action.FreeSeat free) {
            room.free(seat, free.player(), time);
        } else if (action instanceof Action.DrawLots lots) {
            room.chooseLot(seat, lots.on(), time);
        } else if (action instanceof Action.Start) {
            room.start(seat, time);
        }
    }
}
