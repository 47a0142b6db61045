package org.parlour.api;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * The only source of chance. Each outcome has a name, which is what a record keeps.
 *
 * <p>Draw an outcome when it is needed, not before: a deck is a bag, and a state never holds the future.
 */
public interface Dice {
    /**
     * Picks a number from 0 to {@code count - 1}, each as likely as the others.
     *
     * @param name names each outcome; those with the same name must be interchangeable
     */
    int pick(int count, IntFunction<String> name);

    /** Picks one of the things, and leaves the list as it is. Repeats are weights. */
    default <T> T pick(List<T> things, Function<? super T, String> name) {
        return things.get(pick(things.size(), index -> name.apply(things.get(index))));
    }

    /** Takes one thing out of a mutable bag, whose order means nothing and may change. */
    default <T> T draw(List<T> bag, Function<? super T, String> name) {
        int drawn = pick(bag.size(), index -> name.apply(bag.get(index)));
        T last = bag.remove(bag.size() - 1);
        return drawn == bag.size() ? last : bag.set(drawn, last);
    }

    /** Rolls a die, from 1 to {@code sides}. The outcome is named by its number. */
    default int roll(int sides) {
        return 1 + pick(sides, index -> Integer.toString(index + 1));
    }
}
