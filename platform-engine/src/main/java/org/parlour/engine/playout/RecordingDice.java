package org.parlour.engine.playout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Dice that remember the names of their outcomes. */
public final class RecordingDice implements SilentContext {
    private final SeededDice dice;
    private final List<String> outcomes = new ArrayList<>();

    public RecordingDice(SeededDice dice) {
        this.dice = dice;
    }

    /** The outcomes since the last call. */
    public List<String> take() {
        if (outcomes.isEmpty()) {
            return List.of();
        }
        List<String> taken = List.copyOf(outcomes);
        outcomes.clear();
        return taken;
    }

    @Override
    public int pick(int count, IntFunction<String> name) {
        int index = dice.below(count);
        outcomes.add(name.apply(index));
        return index;
    }
}
