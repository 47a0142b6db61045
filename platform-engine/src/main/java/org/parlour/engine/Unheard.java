package org.parlour.engine;

import java.util.function.IntFunction;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** A context that keeps nothing, for playing ahead. */
record Unheard(Dice dice) implements Context {
    @Override
    public int pick(int count, IntFunction<String> name) {
        return dice.pick(count, name);
    }

    @Override
    public void tell(Text line) {}

    @Override
    public void tell(Seats audience, Text secret, Text others) {}

    @Override
    public boolean heard() {
        return false;
    }
}
