package org.parlour.engine.simulation;

import java.io.Serializable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.OptionalInt;

/** Whether a simulation's first {@value Choices#GAMES} games differ, by a hash of each one's moves and dice. */
final class Variety implements Serializable {
    /** With fewer, games might be the same by luck. */
    private static final int FEWEST_GAMES = 5;

    /** By the kinds of bot in seat order. */
    private final HashMap<String, HashSet<Long>> games = new HashMap<>();

    private int count;
    private long fingerprint;

    void add(String seating, long hash) {
        games.computeIfAbsent(seating, any -> new HashSet<>()).add(hash);
        count++;
        fingerprint += hash;
    }

    void add(Variety other) {
        other.games.forEach((seating, hashes) ->
                games.computeIfAbsent(seating, any -> new HashSet<>()).addAll(hashes));
        count += other.count;
        fingerprint += other.fingerprint;
    }

    /** How many games there are, if the same bots in the same seats always play the same one. */
    OptionalInt onlyGames() {
        boolean repeats = count >= Math.max(FEWEST_GAMES, 2 * games.size())
                && games.values().stream().allMatch(hashes -> hashes.size() == 1);
        return repeats ? OptionalInt.of((int) games.values().stream().distinct().count()) : OptionalInt.empty();
    }

    long fingerprint() {
        return fingerprint;
    }
}
