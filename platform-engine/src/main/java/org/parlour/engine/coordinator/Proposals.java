package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Action;
import org.parlour.engine.ProposalKind;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;

/** Asks the people at the table, and carries out what they agree to. */
public final class Proposals {
    /**
     * The open proposal, as anyone may see it.
     *
     * @param undoesChance whether it would take back a roll or a draw
     * @param undoes the numbers of the steps that it would take back, from 1
     */
    public record Open(String id, Proposal proposal, Seats waitingFor, boolean undoesChance, List<Integer> undoes) {}

    private final LiveMatch live;
    private final MatchState state;
    private final SeatingState seating;
    private final ProposalState proposals;
    private final TakeBacks takeBacks;
    private final StandIns standIns;

    Proposals(LiveMatch live, TakeBacks takeBacks, StandIns standIns) {
        this.live = live;
        this.state = live.state;
        this.seating = state.seating();
        this.proposals = state.proposals;
        this.takeBacks = takeBacks;
        this.standIns = standIns;
    }

    public Optional<Open> open(Time time) {
        return proposals
                .current()
                .filter(proposal -> !hasLapsed(proposal, time))
                .map(proposal -> new Open(
                        proposals.id(),
                        proposal,
                        waitingFor(proposal, time),
                        proposal.kind() == ProposalKind.TAKE_BACK && takeBacks.wouldUndoChance(proposal.proposer()),
                        proposal.kind() == ProposalKind.TAKE_BACK
                                ? takeBacks.wouldUndo(proposal.proposer())
                                : List.of()));
    }

    /** What the seat could propose now. */
    public List<Proposal> possible(Seat seat, Time time) {
        List<Proposal> all = new ArrayList<>();
        all.add(new Proposal(ProposalKind.TAKE_BACK, seat.index(), seat.index()));
        all.add(new Proposal(ProposalKind.END, seat.index(), seat.index()));
        seating.people().forEach(other -> all.add(new Proposal(ProposalKind.REPLACE, seat.index(), other.index())));
        all.removeIf(proposal -> !state.journal.allows(seat, proposal.kind())
                || refusal(proposal, time).isPresent());
        return all;
    }

    void propose(Seat seat, Action.Propose action, Time time) {
        state.requireStarted();
        Seat subject =
                action.kind() == ProposalKind.REPLACE ? seating.seatOf(Objects.requireNonNull(action.player())) : seat;
        Proposal proposal = new Proposal(action.kind(), seat.index(), subject.index());
        Optional<Open> same = open(time).filter(open -> open.proposal().asksTheSameAs(proposal));
        if (same.isPresent()) {
            answer(seat, new Action.Answer(same.get().id(), true), time);
            return;
        }
        refusal(proposal, time).ifPresent(key -> {
            throw new Rejection(Rejection.Kind.STALE, key, live.match().name(subject));
        });
        if (clearsOfferToEnd(proposal, time)) {
            standIns.replace(subject, time);
            return;
        }
        if (proposals.current().isPresent()) {
            live.append(new Entry.ProposalLapsed(), time);
        }
        if (proposal.kind() != ProposalKind.TAKE_BACK || !takeBacks.takeBackUnasked(seat, time)) {
            live.append(new Entry.Proposed(proposal, true), time);
        }
    }

    void answer(Seat seat, Action.Answer answer, Time time) {
        Open open = open(time)
                .filter(current -> current.id().equals(answer.proposal()))
                .orElseThrow(() -> new Rejection(Rejection.Kind.STALE, "parlour.proposal.lapsed"));
        boolean consented = proposals.consenting().contains(seat);
        boolean objects = !answer.accept() && seat.equals(open.proposal().subject());
        if (!consented && !objects && !electorate(open.proposal()).contains(seat)) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.proposal.unasked");
        }
        if (!consented || !answer.accept()) {
            live.append(new Entry.Answered(seat.index(), answer.accept()), time);
        }
    }

    /** After any command: drops the open proposal if it has lapsed, and carries it out if nobody is left to ask. */
    void settle(Time time) {
        Proposal proposal = proposals.current().orElse(null);
        if (proposal == null) {
            return;
        }
        if (hasLapsed(proposal, time)) {
            live.append(live.match().phase().isOver() ? new Entry.ProposalClosed() : new Entry.ProposalLapsed(), time);
        } else if (waitingFor(proposal, time).isEmpty()) {
            live.append(new Entry.ProposalClosed(), time);
            carryOut(proposal, time);
        }
    }

    private void carryOut(Proposal proposal, Time time) {
        switch (proposal.kind()) {
            case TAKE_BACK -> takeBacks.takeBack(proposal.proposer(), time);
            case END ->
                live.endEarly(
                        proposal.proposer(), Step.END, proposals.consenting().size() > 1 ? By.PLAYER : By.AUTO, time);
            case REPLACE -> standIns.replace(proposal.subject(), time);
        }
    }

    private boolean hasLapsed(Proposal open, Time time) {
        return proposals.isOvertaken() || obstacle(open, time).isPresent();
    }

    /** The key of the reason why it cannot be asked now. */
    private Optional<String> refusal(Proposal proposal, Time time) {
        // Only a replacement displaces another kind, which may be waiting for the very person who is absent.
        if (open(time)
                .filter(open -> proposal.kind() != ProposalKind.REPLACE
                        || open.proposal().kind() == ProposalKind.REPLACE)
                .isPresent()) {
            return Optional.of("parlour.proposal.busy");
        }
        return obstacle(proposal, time)
                .filter(any -> !clearsOfferToEnd(proposal, time))
                .filter(any ->
                        proposal.kind() != ProposalKind.TAKE_BACK || !takeBacks.mayChange(proposal.proposer(), time))
                .or(() -> proposals
                        .refuserOf(proposal)
                        .filter(refuser ->
                                proposal.kind() != ProposalKind.REPLACE || stillObjects(refuser, proposal, time))
                        .map(refuser -> "parlour.proposal.refused"));
    }

    /**
     * Whether it would replace somebody whose answer is missing to an offer to end, when nobody's is missing who could not
     * be replaced. All who are present have agreed to end then, so they are not asked again, and the offer stands.
     */
    private boolean clearsOfferToEnd(Proposal proposal, Time time) {
        Seat asker = proposal.proposer();
        return proposal.kind() == ProposalKind.REPLACE
                && proposals.consenting().contains(asker)
                && seating.people().contains(asker)
                && open(time)
                        .filter(offer -> offer.proposal().kind() == ProposalKind.END)
                        .map(offer -> offer.waitingFor().toList())
                        .filter(missing -> missing.contains(proposal.subject())
                                && missing.stream().allMatch(seat -> standIns.isReplaceableInTurn(seat, asker, time)))
                        .isPresent();
    }

    /** If a refusal to replace somebody outlasted its author's stay, the table would be stuck. */
    private boolean stillObjects(Seat refuser, Proposal proposal, Time time) {
        return !refuser.equals(proposal.proposer())
                && seating.people().contains(refuser)
                && !seating.isAbsent(refuser, time);
    }

    /** The key of the reason why it could not be carried out, even if all agreed. */
    private Optional<String> obstacle(Proposal proposal, Time time) {
        if (!state.isPlaying() || live.match().phase().isOver()) {
            return Optional.of("parlour.refusal.over");
        }
        if (!seating.people().contains(proposal.proposer())) {
            return Optional.of("parlour.proposal.unseated");
        }
        return switch (proposal.kind()) {
            case TAKE_BACK -> takeBacks.obstacle(proposal.proposer(), time);
            case END -> Optional.empty();
            case REPLACE ->
                proposal.by() == proposal.player()
                        ? Optional.of("parlour.replace.present")
                        : standIns.obstacleToReplacing(proposal.subject(), time);
        };
    }

    private Seats electorate(Proposal proposal) {
        return proposal.kind() == ProposalKind.TAKE_BACK ? state.stayers() : seating.people();
    }

    private Seats waitingFor(Proposal proposal, Time time) {
        // Before the first step and after the last that is allowed, no clock falls and no bot helps: ending is the only
        // way out.
        boolean skipsAbsent = proposal.kind() == ProposalKind.REPLACE
                || (state.pace().clock() > 0 && !state.hasBegun())
                || (proposal.kind() == ProposalKind.END && live.isAtStepLimit());
        Seats electorate = electorate(proposal);
        return seating.where(seat -> electorate.contains(seat)
                && !proposals.consenting().contains(seat)
                && !(skipsAbsent && seating.isAbsent(seat, time)));
    }
}
