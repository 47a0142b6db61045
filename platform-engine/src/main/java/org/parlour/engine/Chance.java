package org.parlour.engine;

import java.security.SecureRandom;
import java.util.List;
import org.parlour.api.Dice;
import org.parlour.engine.playout.SeededDice;

/** The kinds of dice. */
public final class Chance {
    private Chance() {}

    /** Dice that fall the same way for the same seed, in this release. For one thread. */
    public static Dice seeded(long seed) {
        return new SeededDice(seed);
    }

    /** Dice that nobody can predict. */
    public static Dice secure() {
        SecureRandom random = new SecureRandom();
        return (count, name) -> random.nextInt(count);
    }

    /**
     * Dice that give the named outcomes first, and are then the other dice. An outcome that is not possible when its
     * time comes is refused with an {@link org.parlour.engine.text.InputException}.
     */
    public static Dice scripted(List<String> outcomes, Dice then) {
        ScriptedDice script = new ScriptedDice(outcomes);
        return (count, name) -> script.isDone() ? then.pick(count, name) : script.pick(count, name);
    }
}
