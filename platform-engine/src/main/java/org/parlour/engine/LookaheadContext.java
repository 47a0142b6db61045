package org.parlour.engine;

import java.util.function.IntFunction;
import org.parlour.api.Dice;
import org.parlour.engine.playout.SilentContext;

/** A context that keeps nothing, for playing ahead. */
record LookaheadContext(Dice dice) implements SilentContext {
    @Override
    public int pick(int count, IntFunction<String> name) {
        return dice.pick(count, name);
    }
}
