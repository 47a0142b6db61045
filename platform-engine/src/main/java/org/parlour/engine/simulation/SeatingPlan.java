package org.parlour.engine.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which bot has which seat in each game. In a round of games the bots move one seat along at a time. The rounds differ in the
 * bots' order, so that over all of them each bot follows each other equally often.
 */
final class SeatingPlan {
    private final int[][] games;

    SeatingPlan(int players) {
        List<int[]> seatings = new ArrayList<>();
        for (int[] order : orders(players)) {
            for (int first = 0; first < players; first++) {
                seatings.add(IntStream.range(first, first + players)
                        .map(place -> order[place % players])
                        .toArray());
            }
        }
        games = seatings.toArray(int[][]::new);
    }

    /** The bot in each seat. */
    int[] of(long game) {
        return games[(int) (game % games.length)];
    }

    /** Bot 0 stays first, and the others follow a Williams design, renumbered so that the first order is the one given. */
    private static List<int[]> orders(int players) {
        int others = players - 1;
        List<Integer> zigzag = new ArrayList<>();
        for (int place = 0; place < others; place++) {
            zigzag.add(Math.floorMod(place % 2 == 1 ? (place + 1) / 2 : -place / 2, others));
        }
        List<int[]> orders = new ArrayList<>();
        for (int shift = 0; shift < Math.max(1, others); shift++) {
            int[] order = new int[players];
            for (int place = 0; place < others; place++) {
                order[1 + place] = 1 + zigzag.indexOf((zigzag.get(place) + shift) % others);
            }
            orders.add(order);
            if (others % 2 == 1) {
                // An odd number needs the mirror images too.
                orders.add(IntStream.range(0, players)
                        .map(place -> order[(players - place) % players])
                        .toArray());
            }
        }
        return orders;
    }
}
