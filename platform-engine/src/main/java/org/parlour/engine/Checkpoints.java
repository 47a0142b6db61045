package org.parlour.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Copies of earlier states, so that rewinding need not replay a match from its start. They are dense near the step
 * that was last rewound to and sparse far from it: at most two for each doubling of the distance.
 */
final class Checkpoints {
    /** Fewer steps than this are quick to replay, and not worth a copy. */
    private static final int LEAST_GAP = 64;

    private final TreeMap<Integer, GuardedState> byStep = new TreeMap<>();

    private final List<Step> steps;
    private final Supplier<GuardedState> start;

    /** The list follows the match. */
    Checkpoints(List<Step> steps, Supplier<GuardedState> start) {
        this.steps = steps;
        this.start = start;
    }

    /** A new state after so many steps. The copies that are of no use there are dropped. */
    GuardedState stateAfter(int target) {
        byStep.keySet().removeIf(step -> !isWanted(step, target));
        GuardedState state = Optional.ofNullable(byStep.lastEntry())
                .map(Map.Entry::getValue)
                .flatMap(Checkpoints::copy)
                .orElseGet(start);
        for (Step step : steps.subList(state.steps(), target)) {
            state.replay(step);
            offer(state, target);
        }
        return state;
    }

    /** The same, with no use of any copy. */
    GuardedState fromStart(int target) {
        GuardedState state = start.get();
        steps.subList(0, target).forEach(state::replay);
        return state;
    }

    /** Keeps a copy of a state that is passed on the way to the target step, if one is wanted there. */
    private void offer(GuardedState state, int target) {
        if (isWanted(state.steps(), target)) {
            copy(state).ifPresent(copy -> byStep.put(state.steps(), copy));
        }
    }

    /** The larger the power of two that divides a step's number, the further away it is kept. */
    private static boolean isWanted(int step, int target) {
        return step % LEAST_GAP == 0 && step <= target && target - step < 4L * Integer.lowestOneBit(step);
    }

    /** A game that cannot copy its state can still be rewound, by replaying from the start. */
    private static Optional<GuardedState> copy(GuardedState state) {
        try {
            return Optional.of(state.copy());
        } catch (RulesException e) {
            return Optional.empty();
        }
    }
}
