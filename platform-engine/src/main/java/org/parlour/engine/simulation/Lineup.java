package org.parlour.engine.simulation;

import org.parlour.engine.playout.SeededDice;

/**
 * All that is particular to one game of a simulation: who sits where, and how the dice fall. It depends only on the seed
 * and the game's number, so any thread can play any game.
 */
record Lineup(long seed, long number, int players, int firstBot) {
    static Lineup of(long seed, long number, int players) {
        return new Lineup(seed, number, players, (int) (number % players));
    }

    int botIn(int seat) {
        int bot = firstBot + seat;
        return bot < players ? bot : bot - players;
    }

    SeededDice gameDice() {
        return SeededDice.stream(seed, 2 * number);
    }

    SeededDice botDice() {
        return SeededDice.stream(seed, 2 * number + 1);
    }
}
