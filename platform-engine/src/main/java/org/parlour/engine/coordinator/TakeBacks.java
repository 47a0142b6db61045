package org.parlour.engine.coordinator;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.parlour.api.Seat;
import org.parlour.engine.Action;
import org.parlour.engine.Step;
import org.parlour.engine.Step.By;

/**
 * Takes moves back, with their increments. The time that they took stays spent, and a resignation stands.
 * A secret pick that others are still to match is taken back alone, which is called changing it.
 */
final class TakeBacks {
    /** How often one pick can be changed. */
    private static final int MOST_CHANGES = 5;

    private final LiveMatch live;
    private final MatchState state;
    private final SeatingState seating;
    private final Timers timers;
    private final Clocks clocks;

    TakeBacks(LiveMatch live, Timers timers, Clocks clocks) {
        this.live = live;
        this.state = live.state;
        this.seating = state.seating();
        this.timers = timers;
        this.clocks = clocks;
    }

    /** The key of the reason why the seat's last choice cannot be taken back. */
    Optional<String> obstacle(Seat seat, Time time) {
        return obstacle(lastChoice(seat), time);
    }

    boolean mayChange(Seat seat, Time time) {
        return obstacleToChange(seat, time).isEmpty();
    }

    /** See {@link Action.Change}. */
    void change(Seat seat, Time time) {
        state.requireStarted();
        obstacleToChange(seat, time).ifPresent(key -> {
            throw new Rejection(Rejection.Kind.STALE, key, MOST_CHANGES);
        });
        int index = lastChoice(seat);
        clocks.dropIncrements(index, index + 1);
        live.withdraw(seat, index, time);
    }

    private Optional<String> obstacleToChange(Seat seat, Time time) {
        boolean open = state.isPlaying()
                && !state.journal.isFull()
                && seating.people().contains(seat)
                && live.match().mayWithdraw(seat);
        int index = open ? lastChoice(seat) : -1;
        if (index < 0 || index != last(at -> player(at).equals(seat)) || !live.questions.wasWaitedFor(index)) {
            return Optional.of("parlour.change.nothing");
        } else if (state.decisions.changes(seat, live.questions.askedAt(index)) >= MOST_CHANGES) {
            return Optional.of("parlour.change.many");
        }
        return obstacleOfTime(state.timers.usedFor(index), index, index + 1, time);
    }

    private Optional<String> obstacle(int index, Time time) {
        if (index < 0) {
            return Optional.of("parlour.undo.nothing");
        }
        long used = live.questions.wasWaitedFor(index)
                ? timers.usedSince(index, time).getOrDefault(player(index), 0L)
                : 0;
        return obstacleOfTime(used, index, state.steps().size(), time);
    }

    /** For the steps from one index up to another, the first of which must be played again with so much time used. */
    private Optional<String> obstacleOfTime(long used, int from, int to, Time time) {
        boolean timeLeft = (state.pace().timer() == 0 || used < state.pace().timerMillis())
                && clocks.canSpareIncrements(from, to, time);
        return timeLeft ? Optional.empty() : Optional.of("parlour.undo.time");
    }

    /** The numbers of the steps that would go with the seat's last choice, from 1. */
    List<Integer> wouldUndo(Seat seat) {
        return state.undoneByRewindTo(lastChoice(seat));
    }

    boolean wouldUndoChance(Seat seat) {
        return stepsFrom(lastChoice(seat)).stream()
                .anyMatch(step -> !step.chance().isEmpty());
    }

    /** Takes back the seat's last choice if that needs nobody's consent, and says whether it did. */
    boolean takeBackUnasked(Seat seat, Time time) {
        if (mayChange(seat, time)) {
            change(seat, time);
        } else if (concernsOnly(seat)) {
            takeBack(seat, time);
        } else {
            return false;
        }
        return true;
    }

    /** Whether, since the seat's last choice, nothing was drawn or shown and nobody else has been asked or might have moved. */
    private boolean concernsOnly(Seat seat) {
        int choice = lastChoice(seat);
        List<Step> steps = stepsFrom(choice);
        for (int index = 0; index < steps.size(); index++) {
            if (isResignation(steps.get(index))
                    || !live.questions.wasWaitedFor(choice + index)
                    || !live.questions.askedOnly(seat, choice + index + 1)) {
                return false;
            }
        }
        return !wouldUndoChance(seat) && !live.match().mayHaveShownSecret(steps.size());
    }

    /** Goes back to the seat's last choice. */
    void takeBack(Seat seat, Time time) {
        rewind(lastChoice(seat), time);
    }

    /** See {@link Command.Undo}. */
    void undo(Time time) {
        if (!Undo.isAllowed(live.match().game().info(), seating.people().size())) {
            throw new Rejection(Rejection.Kind.STALE, "parlour.undo.secret");
        }
        int index = last(at -> step(at).by() != By.AUTO && seating.people().contains(player(at)));
        if (index >= 0 && mayChange(player(index), time)) {
            change(player(index), time);
            return;
        }
        obstacle(state.isPlaying() ? index : -1, time).ifPresent(key -> {
            throw new Rejection(Rejection.Kind.STALE, key);
        });
        rewind(index, time);
    }

    private void rewind(int count, Time time) {
        List<Step> resignations =
                stepsFrom(count).stream().filter(TakeBacks::isResignation).toList();
        Map<Seat, Long> used = timers.usedSince(count, time);
        clocks.dropIncrements(count, state.steps().size());
        live.rewindTo(player(count), count, time);
        resignations.forEach(step -> live.endEarly(live.match().seat(step.player()), Step.RESIGN, step.by(), time));
        timers.carryOver(used, time);
    }

    /**
     * The index of the last step that the person made themselves, or -1. An automatic move counts if it is a secret: going
     * back past it would show the others that there was no choice.
     */
    private int lastChoice(Seat seat) {
        String name = live.match().name(seat);
        boolean countsAutomatic = live.hidesAutomaticMoves();
        return last(at -> (step(at).by() == By.PLAYER || (countsAutomatic && step(at).by() == By.AUTO))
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

    private Seat player(int index) {
        return live.match().seat(step(index).player());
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
