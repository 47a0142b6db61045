package org.parlour.server.playtest;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import org.parlour.api.Dice;
import org.parlour.engine.Chance;
import org.parlour.engine.input.Spelling;

/** Dice whose next outcomes an author may name. */
final class ChosenDice implements Dice {
    private static final int MOST_NAMED = 1000;

    private final Deque<String> chosen = new ArrayDeque<>();
    private final Dice fair = Chance.secure();

    void choose(List<String> outcomes) {
        chosen.clear();
        chosen.addAll(outcomes);
    }

    List<String> chosen() {
        return List.copyOf(chosen);
    }

    /** One that is not possible now waits for a draw in which it is. */
    @Override
    public int pick(int count, IntFunction<String> name) {
        for (int index = 0; !chosen.isEmpty() && index < Math.min(count, MOST_NAMED); index++) {
            if (Spelling.tidy(name.apply(index)).equals(Spelling.tidy(chosen.element()))) {
                chosen.remove();
                return index;
            }
        }
        return fair.pick(count, name);
    }
}
