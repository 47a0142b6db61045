package org.parlour.engine.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.step.LogLine;

/** The context of one simulated game. It keeps the log only if a bot reads it. */
final class GameContext implements Context {
    private final SeededDice dice;
    private final Observations observations;
    private final @Nullable List<LogLine> log;

    /** Of all that has been drawn. */
    private long drawn;

    GameContext(SeededDice dice, Observations observations, boolean heard) {
        this.dice = dice;
        this.observations = observations;
        this.log = heard ? new ArrayList<>() : null;
    }

    long drawn() {
        return drawn;
    }

    Supplier<List<Text>> heardSoFar(Seat seat) {
        List<LogLine> told = log == null ? List.of() : List.copyOf(log);
        return () -> LogLine.heardBy(seat, told.stream());
    }

    @Override
    public int pick(int count, IntFunction<String> name) {
        int picked = dice.below(count);
        drawn = 31 * drawn + picked;
        return picked;
    }

    @Override
    public int roll(int sides) {
        return 1 + pick(sides, Integer::toString);
    }

    @Override
    public void tell(Text line) {
        tell(Seats.NONE, line, line);
    }

    @Override
    public void tell(Seats audience, Text secret, Text others) {
        if (log != null) {
            log.add(new LogLine(audience, secret, others));
        }
    }

    @Override
    public boolean heard() {
        return log != null;
    }

    @Override
    public void tag(Seat seat, String name, String value) {
        observations.tag(seat, name, value);
    }

    @Override
    public void count(Seat seat, String name, int amount) {
        observations.count(seat, name, amount);
    }
}
