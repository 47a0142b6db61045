package org.parlour.engine;

import java.util.function.IntFunction;
import org.parlour.api.Dice;
import org.parlour.engine.playout.Quiet;

/** A context that keeps nothing, for playing ahead. */
record Unheard(Dice dice) implements Quiet {
    @Override
    public int pick(int count, IntFunction<String> name) {
        return dice.pick(count, name);
    }
}
