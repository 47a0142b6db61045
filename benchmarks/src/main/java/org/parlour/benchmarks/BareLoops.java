package org.parlour.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/**
 * Random playouts as plain loops over arrays, which is what the platform's speed is compared with. Run this file with {@code
 * java}, and {@code snakes} or {@code connect-four}: it prints moves a second of CPU time.
 */
public final class BareLoops {
    private static final ThreadMXBean CPU = ManagementFactory.getThreadMXBean();
    private static final Duration WARM_UP = Duration.ofSeconds(1);
    /** {@code simulate} runs as long, so that both meet the fast and slow spells of a shared machine alike. */
    static final Duration RUN = Duration.ofSeconds(12);

    private static final int[] JUMPS = {
        1, 38, 4, 14, 9, 31, 21, 42, 28, 84, 36, 44, 51, 67, 71, 91, 80, 100, 16, 6, 47, 26, 49, 11, 56, 53, 62, 19, 64,
        60, 87, 24, 93, 73, 95, 75, 98, 78
    };
    /** A column has seven cells and the board has a border, so that a line can be followed with no check of its ends. */
    private static final int HEIGHT = 7;

    private final SplittableRandom random = new SplittableRandom(1);
    private final int[] leadsTo = IntStream.rangeClosed(0, 100).toArray();
    private final byte[] cells = new byte[HEIGHT * 9 + 2];
    private final int[] heights = new int[7];
    private final int[] open = new int[7];

    private BareLoops() {
        for (int index = 0; index < JUMPS.length; index += 2) {
            leadsTo[JUMPS[index]] = JUMPS[index + 1];
        }
    }

    public static void main(String[] args) {
        BareLoops loops = new BareLoops();
        IntSupplier game = args[0].equals("snakes") ? loops::snakes : loops::connectFour;
        movesASecond(game, WARM_UP);
        System.out.println(movesASecond(game, RUN));
    }

    private static double movesASecond(IntSupplier game, Duration length) {
        long start = CPU.getCurrentThreadCpuTime();
        long moves = 0;
        while (CPU.getCurrentThreadCpuTime() - start < length.toNanos()) {
            moves += thousand(game);
        }
        return 1e9 * moves / (CPU.getCurrentThreadCpuTime() - start);
    }

    private static int thousand(IntSupplier game) {
        int moves = 0;
        for (int played = 0; played < 1_000; played++) {
            moves += game.getAsInt();
        }
        return moves;
    }

    private int snakes() {
        int mover = 0;
        int waiter = 0;
        int moves = 0;
        while (waiter != 100) {
            int landed = mover + 1 + random.nextInt(6);
            int moved = landed > 100 ? mover : leadsTo[landed];
            mover = waiter;
            waiter = moved;
            moves++;
        }
        return moves;
    }

    private int connectFour() {
        Arrays.fill(cells, (byte) 0);
        Arrays.fill(heights, 0);
        for (int moves = 1; moves < 42; moves++) {
            int count = 0;
            for (int column = 0; column < 7; column++) {
                if (heights[column] < 6) {
                    open[count++] = column;
                }
            }
            int column = open[random.nextInt(count)];
            int cell = HEIGHT * (column + 1) + 1 + heights[column]++;
            cells[cell] = (byte) (1 + moves % 2);
            if (isFour(cell, 1) || isFour(cell, HEIGHT) || isFour(cell, HEIGHT - 1) || isFour(cell, HEIGHT + 1)) {
                return moves;
            }
        }
        return 42;
    }

    private boolean isFour(int cell, int step) {
        int length = 1;
        for (int next = cell + step; cells[next] == cells[cell]; next += step) {
            length++;
        }
        for (int next = cell - step; cells[next] == cells[cell]; next -= step) {
            length++;
        }
        return length >= 4;
    }
}
