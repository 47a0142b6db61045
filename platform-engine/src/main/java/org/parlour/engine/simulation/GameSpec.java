package org.parlour.engine.simulation;

import org.parlour.engine.playout.SeededDice;

/**
 * All that is particular to one game of a simulation: who sits where, and how the dice fall. It depends only on the seed
 * and the game's number, so any thread can play any game.
 */
final class GameSpec {
    private final long seed;
    private final long number;
    private final int[] bots;

    GameSpec(long seed, long number, SeatingPlan seating) {
        this(seed, number, seating.of(number));
    }

    private GameSpec(long seed, long number, int[] bots) {
        this.seed = seed;
        this.number = number;
        this.bots = bots;
    }

    /** The same game, which to a bot that remembers matches is another. */
    GameSpec again() {
        return new GameSpec(seed, number, bots);
    }

    long number() {
        return number;
    }

    int botIn(int seat) {
        return bots[seat];
    }

    SeededDice gameDice() {
        return SeededDice.stream(seed, 2 * number);
    }

    SeededDice botDice() {
        return SeededDice.stream(seed, 2 * number + 1);
    }
}
