package org.parlour.server.playtest;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.parlour.api.Dice;
import org.parlour.engine.Chance;
import org.parlour.engine.input.Spelling;

/** Dice whose next outcomes an author may name. */
final class ChosenDice implements Dice {
    private static final int MOST_NAMED = 1000;

    private final Deque<String> chosen = new ArrayDeque<>();
    private final Set<String> passedOver = new HashSet<>();
    private final Dice fair = Chance.secure();

    void choose(List<String> outcomes) {
        chosen.clear();
        passedOver.clear();
        chosen.addAll(outcomes);
    }

    List<String> chosen() {
        return List.copyOf(chosen);
    }

    /** Those that were next when something else was drawn. They may have been mistyped. */
    List<String> passedOver() {
        return chosen.stream().filter(passedOver::contains).toList();
    }

    /** The first that is possible now. The others wait for a draw in which they are. */
    @Override
    public int pick(int count, IntFunction<String> name) {
        List<String> possible = IntStream.range(0, chosen.isEmpty() ? 0 : Math.min(count, MOST_NAMED))
                .mapToObj(index -> Spelling.tidy(name.apply(index)))
                .toList();
        for (String outcome : chosen()) {
            int index = possible.indexOf(Spelling.tidy(outcome));
            if (index >= 0) {
                chosen.remove(outcome);
                passedOver.remove(outcome);
                return index;
            }
            passedOver.add(outcome);
        }
        return fair.pick(count, name);
    }
}
