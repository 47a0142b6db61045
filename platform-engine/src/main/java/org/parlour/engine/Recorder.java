package org.parlour.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Words;

/** The context of one step. It holds what is drawn and told until the step is known to have succeeded. */
final class Recorder implements Context {
    final List<String> chance = new ArrayList<>();
    final List<Log.Line> lines = new ArrayList<>();
    private final int step;
    private final Dice dice;

    Recorder(int step, Dice dice) {
        this.step = step;
        this.dice = dice;
    }

    @Override
    public int pick(int count, IntFunction<String> name) {
        if (count < 1) {
            throw new IllegalArgumentException("The dice were asked to pick from nothing");
        }
        if (Limit.CHANCE.isExceededBy(chance.size() + 1L)) {
            throw new IllegalStateException(Words.engine().say("parlour.chance.many", Limit.CHANCE.notice()));
        }
        int index = dice.pick(count, name);
        chance.add(name.apply(index));
        return index;
    }

    @Override
    public void tell(Text line) {
        tell(Seats.NONE, line, line);
    }

    @Override
    public void tell(Seats audience, Text secret, Text others) {
        lines.add(new Log.Line(step, audience, secret, others));
    }

    @Override
    public boolean heard() {
        return true;
    }
}
