package org.parlour.engine.coordinator;

import java.util.List;
import java.util.function.IntPredicate;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Match;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;

/** Takes moves back. A resignation stands, whatever is taken back before it. */
final class TakeBacks {
    private final LiveMatch live;
    private final MatchState state;
    private final SeatingState seating;

    TakeBacks(LiveMatch live) {
        this.live = live;
        this.state = live.state;
        this.seating = state.seating();
    }

    boolean hasChosen(Seat seat) {
        return lastChoice(seat) >= 0;
    }

    boolean wouldUndoChance(Seat seat) {
        return stepsFrom(lastChoice(seat)).stream()
                .anyMatch(step -> !step.chance().isEmpty());
    }

    /** Whether, since the seat's last choice, nothing was drawn or shown and nobody else has been asked. */
    boolean concernsOnly(Seat seat) {
        int choice = lastChoice(seat);
        List<Step> steps = stepsFrom(choice);
        for (int index = 0; index < steps.size(); index++) {
            if (isResignation(steps.get(index))
                    || !live.actingAfter(choice + index + 1).equals(Seats.of(seat))) {
                return false;
            }
        }
        return !wouldUndoChance(seat) && !Disclosure.since(choice, live.match());
    }

    /** Goes back to the seat's last choice. */
    void takeBack(Seat seat, Time time) {
        rewind(seat, lastChoice(seat), time);
    }

    /** See {@link Command.Undo}. */
    void undo(Time time) {
        Match match = live.match();
        // Going back would let one of them act on what a move had revealed.
        if (match.game().info().hasSecrets() && seating.people().size() > 1) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.undo.secret");
        }
        int index = last(at -> step(at).by() != By.AUTO && seating.people().contains(match.seat(step(at).player())));
        if (index < 0 || !state.isPlaying()) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.undo.nothing");
        }
        rewind(match.seat(step(index).player()), index, time);
    }

    private void rewind(Seat seat, int count, Time time) {
        List<Step> resignations =
                stepsFrom(count).stream().filter(TakeBacks::isResignation).toList();
        live.rewindTo(seat, count, time);
        resignations.forEach(step -> live.replay(step, time));
    }

    /** The index of the last step that the person made themselves, or -1. */
    private int lastChoice(Seat seat) {
        String name = live.match().name(seat);
        return last(at -> step(at).by() == By.PLAYER
                && !state.wasBotsStep(at)
                && step(at).player().equals(name));
    }

    private int last(IntPredicate wanted) {
        int index = state.steps().size() - 1;
        while (index >= 0 && (!wanted.test(index) || isResignation(step(index)))) {
            index--;
        }
        return index;
    }

    private Step step(int index) {
        return state.steps().get(index);
    }

    private List<Step> stepsFrom(int index) {
        return state.steps().subList(index, state.steps().size());
    }

    private static boolean isResignation(Step step) {
        return step.move().equals(Step.RESIGN);
    }
}
