package org.parlour.engine.playout;

import java.util.Optional;
import java.util.function.IntFunction;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.api.internal.ResampleWatcher;

/**
 * Finds a state that leaves {@link State#resample} to the default, and so would give its secrets away. It watches the
 * call, since the state's class does not show that a wrapper only passes the call on.
 */
public final class ResampleCheck implements Dice, ResampleWatcher {
    private final Dice dice;
    private boolean drew;
    private boolean leftToDefault;

    private ResampleCheck(Dice dice) {
        this.dice = dice;
    }

    /** The state's sample, or none if that is the true state. */
    public static <M extends Move> Optional<State<M>> sample(State<M> state, Seat seat, Dice dice) {
        ResampleCheck check = new ResampleCheck(dice);
        State<M> sample = state.resample(seat, check);
        // A wrapper may deal its own secrets again, around a state that has none.
        return check.leftToDefault && !check.drew ? Optional.empty() : Optional.of(sample);
    }

    @Override
    public int pick(int count, IntFunction<String> name) {
        drew = true;
        return dice.pick(count, name);
    }

    @Override
    public void copied(Object state) {
        leftToDefault |= !overridesResample(state);
    }

    /** An override may begin with {@code State.super.resample}. Looking a method up needs no access to its module. */
    private static boolean overridesResample(Object state) {
        try {
            return state.getClass()
                            .getMethod("resample", Seat.class, Dice.class)
                            .getDeclaringClass()
                    != State.class;
        } catch (NoSuchMethodException | LinkageError e) {
            // The app was obfuscated, or another method names a missing class. In doubt, the secrets are kept.
            return false;
        }
    }
}
