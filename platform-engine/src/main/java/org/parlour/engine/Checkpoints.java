package org.parlour.engine;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Copies of earlier states, so that rewinding need not replay a match from its start. They are dense near the step
 * that was last rewound to and sparse far from it: at most two for each doubling of the distance.
 */
final class Checkpoints {
    /** Fewer steps than this are quick to replay, and not worth a copy. */
    private static final int LEAST_GAP = 64;

    private final TreeMap<Integer, GuardedState> byStep = new TreeMap<>();

    /** Drops those that are of no use at the target step, and gives a copy of the latest that remains. */
    Optional<GuardedState> rewindTo(int target) {
        byStep.keySet().removeIf(step -> !isWanted(step, target));
        return Optional.ofNullable(byStep.lastEntry()).map(Map.Entry::getValue).flatMap(Checkpoints::copy);
    }

    /** Keeps a copy of a state that is passed on the way to the target step, if one is wanted there. */
    void offer(GuardedState state, int target) {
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
