package org.parlour.engine;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.parlour.api.Dice;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Words;

/** Dice that give exactly the named outcomes, as a record has them. */
final class ScriptedDice implements Dice {
    private static final int MOST_LISTED = 12;

    private final List<String> outcomes;
    private int next;

    ScriptedDice(List<String> outcomes) {
        this.outcomes = List.copyOf(outcomes);
    }

    boolean isDone() {
        return next == outcomes.size();
    }

    void requireDone() {
        if (!isDone()) {
            throw Words.engine().refuse("parlour.chance.left", Spelling.echo(outcomes.get(next)));
        }
    }

    @Override
    public int pick(int count, IntFunction<String> name) {
        if (isDone()) {
            throw Words.engine().refuse("parlour.chance.missing", next + 1);
        }
        String wanted = outcomes.get(next++);
        for (int index = 0; index < count; index++) {
            if (name.apply(index).equals(wanted)) {
                return index;
            }
        }
        return pickLoosely(Spelling.echo(wanted), count, name);
    }

    private static int pickLoosely(String wanted, int count, IntFunction<String> name) {
        Set<String> possible = new LinkedHashSet<>();
        for (int index = 0; index < count; index++) {
            if (Spelling.tidy(name.apply(index)).equals(Spelling.tidy(wanted))) {
                return index;
            }
            possible.add(possible.size() < MOST_LISTED ? name.apply(index) : "…");
        }
        throw Words.engine().refuse("parlour.chance.impossible", wanted, List.copyOf(possible));
    }
}
