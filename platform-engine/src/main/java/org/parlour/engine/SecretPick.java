package org.parlour.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.input.Compounds;
import org.parlour.engine.playout.ResampleCheck;
import org.parlour.engine.step.LogLine;
import org.parlour.engine.step.StepRecorder;
import org.parlour.engine.text.InputException;

/**
 * Finds out, by trying, whether a seat's answer showed nothing to anyone, and so can be changed with no one's consent.
 */
record SecretPick(Referee referee, Seat seat, String move) {
    private static final int OTHER_MOVES = 3;

    /** An answer that shows the seat one of two equally likely things passes for harmless once in 2 to this power. */
    private static final int SAMPLES = 16;

    /** Whether the step at the index is such an answer, to a question that all who must now decide have yet to answer. */
    static boolean isAt(int index, List<Step> steps, GuardedState now, Checkpoints checkpoints) {
        Seats acting = now.phase().acting();
        if (index < 0 || acting.isEmpty() || acting.toList().stream().anyMatch(other -> now.askedAt(other) > index)) {
            return false;
        }
        SecretPick pick = new SecretPick(
                now.referee(), now.seatOf(steps.get(index)), steps.get(index).move());
        if (EarlyEnd.isMove(pick.move) || acting.contains(pick.seat)) {
            return false;
        }
        try {
            GuardedState without = checkpoints.stateAfter(index);
            steps.subList(index + 1, steps.size()).forEach(without::replay);
            return without.phase().acting().contains(pick.seat) && without.ask(pick::showsNothing);
        } catch (InputException | RulesException e) {
            // The later steps needed this one, or the rules failed in a line that nobody has played.
            return false;
        }
    }

    private <M extends Move> boolean showsNothing(State<M> state) {
        Dice dice = Chance.seeded(0);
        List<M> others = new ArrayList<>(state.moves(seat));
        others.addAll(Compounds.sample(state.compounds(seat), 1, dice));
        others.removeIf(other -> other.text().equals(move));
        Seats observers = Seats.all(referee.players().size()).without(seat);
        List<Object> shownToOthers = shown(state.copy(), move, observers);
        boolean hidden = !others.isEmpty() && !shownToOthers.isEmpty();
        for (int tried = 0; hidden && tried < OTHER_MOVES && !others.isEmpty(); tried++) {
            // The last is often a pass, which may look different from all the rest.
            M other = tried == 0 ? others.remove(others.size() - 1) : dice.draw(others, Move::text);
            hidden = shownToOthers.equals(shown(state.copy(), other.text(), observers));
        }
        List<Object> shownToSeat = shown(state.copy(), move, Seats.of(seat));
        for (int tried = 0; hidden && tried < SAMPLES; tried++) {
            hidden = ResampleCheck.sample(state, seat, dice)
                    .map(sample -> shown(sample, move, Seats.of(seat)))
                    .equals(Optional.of(shownToSeat));
        }
        return hidden;
    }

    /** All that the viewers are shown and told when the move is played, or nothing if it is refused or draws. */
    private List<Object> shown(State<?> state, String played, Seats viewers) {
        StepRecorder recorder = new StepRecorder(Chance.seeded(0), true);
        if (!(referee.rule(state, state.phase(), seat, played) instanceof Referee.Allowed<?> allowed)) {
            return List.of();
        }
        allowed.play(recorder);
        List<Object> shown =
                new ArrayList<>(List.of(state.phase().acting(), state.phase().prompt()));
        for (Seat viewer : viewers) {
            shown.add(state.view(Seats.of(viewer)));
            shown.add(LogLine.heardBy(viewer, recorder.lines().stream()));
        }
        return recorder.chance().isEmpty() ? shown : List.of();
    }
}
