package org.parlour.engine.playout;

import java.util.function.IntFunction;
import org.parlour.api.Dice;

/**
 * Quick, repeatable dice for one thread. This is SplitMix64, as in {@link java.util.SplittableRandom}, but it scales to
 * a range by multiplying: the division in {@code nextInt} costs as much as a simple game's whole move.
 */
public final class SeededDice implements SilentContext {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;
    private static final int SEED_HALF = 1 << 30;

    private long state;

    public SeededDice(long seed) {
        state = mix(seed);
    }

    /** One of many unrelated streams that come of one seed. */
    public static SeededDice stream(long seed, long number) {
        SeededDice dice = new SeededDice(0);
        dice.restart(seed, number);
        return dice;
    }

    /** Dice seeded by other dice, which may be slow ones. */
    public static SeededDice from(Dice dice) {
        long high = dice.pick(SEED_HALF, Integer::toString);
        return new SeededDice(high * SEED_HALF + dice.pick(SEED_HALF, Integer::toString));
    }

    /** Becomes the {@link #stream} of that number, from its start. */
    public void restart(long seed, long number) {
        state = mix(mix(seed) + number * GOLDEN_GAMMA);
    }

    /** A number from 0 to {@code count - 1}. No number's chance is off by more than one in 2³². */
    public int below(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("The dice were asked to pick from nothing");
        }
        state += GOLDEN_GAMMA;
        return (int) (((mix(state) >>> 32) * count) >>> 32);
    }

    /** As {@link #below}, but draws nothing when there is no choice. */
    public int choose(int count) {
        return count == 1 ? 0 : below(count);
    }

    @Override
    public int pick(int count, IntFunction<String> name) {
        return below(count);
    }

    @Override
    public int roll(int sides) {
        return 1 + below(sides);
    }

    private static long mix(long bits) {
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
