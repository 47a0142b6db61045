package org.parlour.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Words;

/** The context of one step. It holds what is drawn and told until the step is known to have succeeded. */
public final class StepRecorder implements Context {
    /** So many lines in one step are a loop, which would otherwise fill the memory. */
    private static final int MOST_LINES = 100_000;

    private final List<String> chance = new ArrayList<>();
    private final List<LogLine> lines = new ArrayList<>();
    private final Dice dice;
    private final boolean heard;
    private final boolean limited;

    public StepRecorder(Dice dice, boolean heard) {
        this(dice, heard, true);
    }

    private StepRecorder(Dice dice, boolean heard, boolean limited) {
        this.dice = dice;
        this.heard = heard;
        this.limited = limited;
    }

    /** For a step that is played again. It draws only what it drew before, so a limit that has been lowered since is ignored. */
    public static StepRecorder replaying(Dice script) {
        return new StepRecorder(script, true, false);
    }

    /** The names of the outcomes drawn. */
    public List<String> chance() {
        return List.copyOf(chance);
    }

    public List<LogLine> lines() {
        return List.copyOf(lines);
    }

    @Override
    public int pick(int count, IntFunction<String> name) {
        if (count < 1) {
            throw new IllegalArgumentException("The dice were asked to pick from nothing");
        }
        if (limited && Limit.CHANCE.isExceededBy(chance.size() + 1L)) {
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
        if (lines.size() == MOST_LINES) {
            throw new IllegalStateException("One step told more than " + MOST_LINES + " lines");
        }
        lines.add(new LogLine(audience, secret, others));
    }

    @Override
    public void tag(Seat seat, String name, String value) {}

    @Override
    public void count(Seat seat, String name, int amount) {}

    @Override
    public boolean heard() {
        return heard;
    }
}
