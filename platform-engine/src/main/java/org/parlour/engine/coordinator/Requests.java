package org.parlour.engine.coordinator;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.engine.Action;
import org.parlour.engine.Step.By;

/** Carries out each request once, if the journal has room for it. */
record Requests(
        LiveMatch live,
        WaitingRoom room,
        StandIns standIns,
        TakeBacks takeBacks,
        Proposals proposals,
        Timers timers,
        Clocks clocks,
        AutoMover autoMover) {
    void handle(Command.Request request, Time time) {
        MatchState state = live.state;
        // The kind of action is part of the id, since a sender may number each kind apart.
        Optional<Entry.Requested> id = Optional.ofNullable(request.id())
                .map(own -> new Entry.Requested(
                        state.seating().name(request.seat().index()),
                        request.action().getClass().getSimpleName() + " " + own));
        if (id.filter(state.requests::contains).isPresent()) {
            return;
        }
        if (!leadsToTheEnd(request.seat(), request.action())) {
            state.journal.requireRoom();
        }
        act(request.seat(), request.action(), time);
        // The id is kept even if there was nothing to do, or a repeat might find something.
        if (id.isPresent()) {
            if (live.fresh().isEmpty()) {
                state.journal.requireRoom();
            }
            live.append(id.get(), time);
        }
    }

    /** What a full table still allows. None of it can be done over and over. */
    private boolean leadsToTheEnd(Seat seat, Action action) {
        return action instanceof Action.Resign
                || action instanceof Action.Answer
                || action instanceof Action.Return
                || action instanceof Action.Cover
                || action instanceof Action.Start
                || action instanceof Action.AcceptRematch
                || (action instanceof Action.Propose proposal && live.state.journal.allows(seat, proposal.kind()));
    }

    private void act(Seat seat, Action action, Time time) {
        if (action instanceof Action.Resign) {
            standIns.resign(seat, By.PLAYER, time);
        } else if (action instanceof Action.Propose proposal) {
            proposals.propose(seat, proposal, time);
        } else if (action instanceof Action.Answer answer) {
            proposals.answer(seat, answer, time);
        } else if (action instanceof Action.Change) {
            takeBacks.change(seat, time);
        } else if (action instanceof Action.Leave leave) {
            standIns.leave(seat, leave.bot(), time);
        } else if (action instanceof Action.Return) {
            standIns.giveBack(seat, time);
            autoMover.timeOutIfLate(seat, time);
        } else if (action instanceof Action.Cover cover) {
            timers.cover(seat, cover.up(), time);
        } else if (action instanceof Action.GiveTime gift) {
            clocks.give(seat, gift.player(), time);
        } else if (action instanceof Action.Say say) {
            say(seat, say, time);
        } else if (action instanceof Action.AcceptRematch) {
            room.arrive(seat, time);
        } else if (action instanceof Action.SeatBot bot) {
            room.seatBot(seat, bot, time);
        } else if (action instanceof Action.RemoveSeat removal) {
            room.remove(seat, removal.target(), time);
        } else if (action instanceof Action.FreeSeat free) {
            room.free(seat, free.player(), time);
        } else if (action instanceof Action.MoveToTeam move) {
            room.moveToTeam(seat, move, time);
        } else if (action instanceof Action.DrawLots lots) {
            room.chooseLot(seat, lots.on(), time);
        } else if (action instanceof Action.Start) {
            room.start(seat, time);
        } else {
            throw new IllegalArgumentException("No rule handles " + action.getClass());
        }
    }

    private void say(Seat seat, Action.Say say, Time time) {
        if (say.toTeam() && !live.match().game().info().hasTeamChat()) {
            throw new Rejection(Rejection.Kind.ILLEGAL, "parlour.chat.no-team");
        }
        String player = live.state.seating().name(seat.index());
        String text = live.state.chat().check(player, say.text(), time);
        List<Integer> team = live.team(seat).toList().stream().map(Seat::index).toList();
        live.append(say.toTeam() ? new Entry.SaidToTeam(player, text, team) : new Entry.Said(player, text), time);
    }
}
