package org.parlour.benchmarks.load;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.HdrHistogram.Histogram;

/** Keeps pairs playing, and measures what that costs the server and how soon opponents hear of moves. */
final class Traffic<P extends Pair> {
    private static final int STARTING_AT_ONCE = 50;
    private static final int DIGITS = 3;

    /** What happened in a stretch of time. Delays are in nanoseconds. */
    record Figures(long moves, Duration time, Duration cpu, Histogram delays) {
        double movesASecond() {
            return moves * 1e9 / time.toNanos();
        }

        double cpuMillisAMove() {
            return cpu.toNanos() / 1e6 / moves;
        }

        double delayMillis(double percentile) {
            return delays.getValueAtPercentile(percentile) / 1e6;
        }
    }

    interface Stretch {
        void run() throws IOException;
    }

    private final Host host;
    private final Loop loop;
    private final List<P> pairs;
    private Histogram delays = new Histogram(DIGITS);
    private long moves;
    private int started;

    /** Returns when every pair has its first match. */
    Traffic(Host host, Loop loop, int count, Function<RandomGenerator, P> pair) throws IOException {
        this.host = host;
        this.loop = loop;
        pairs = new SplittableRandom(1).splits(count).map(pair).toList();
        Queue<P> waiting = new ArrayDeque<>(pairs);
        for (int lane = 0; lane < STARTING_AT_ONCE; lane++) {
            startNext(waiting);
        }
        loop.runUntil(() -> started == count);
    }

    List<P> pairs() {
        return pairs;
    }

    /** From now on each pair moves as soon as it can. */
    void hurry() {
        pairs.forEach(pair -> hurry(pair, Long.MAX_VALUE));
    }

    /** Each pair makes so many moves as soon as it can. */
    Figures hurry(int each) throws IOException {
        long goal = moves + (long) each * pairs.size();
        return measure(() -> {
            pairs.forEach(pair -> hurry(pair, each));
            loop.runUntil(() -> moves == goal);
        });
    }

    /** From now on each pair moves once in each period, and the pairs are spread evenly over it. */
    void pace(Duration period) {
        long now = System.nanoTime();
        for (int index = 0; index < pairs.size(); index++) {
            pace(pairs.get(index), now + period.toNanos() * index / pairs.size(), period.toNanos());
        }
    }

    Figures watch(int warmUpSeconds, int seconds) throws IOException {
        loop.runFor(warmUpSeconds);
        return measure(() -> loop.runFor(seconds));
    }

    private Figures measure(Stretch stretch) throws IOException {
        delays = new Histogram(DIGITS);
        long before = moves;
        Duration cpu = host.cpu();
        long start = System.nanoTime();
        stretch.run();
        return new Figures(
                moves - before,
                Duration.ofNanos(System.nanoTime() - start),
                host.cpu().minus(cpu),
                delays.copy());
    }

    private void startNext(Queue<P> waiting) {
        if (!waiting.isEmpty()) {
            waiting.remove().start(() -> {
                started++;
                startNext(waiting);
            });
        }
    }

    private void hurry(Pair pair, long left) {
        if (left > 0) {
            move(pair, System.nanoTime(), () -> hurry(pair, left - 1));
        }
    }

    private void pace(Pair pair, long due, long period) {
        loop.at(due, () -> move(pair, due, () -> pace(pair, due + period, period)));
    }

    /** The delay counts from when the move was due, so that a stall cannot hide by holding moves back. */
    private void move(Pair pair, long due, Runnable next) {
        pair.move(() -> delays.recordValue(System.nanoTime() - due), () -> {
            moves++;
            if (pair.isOver()) {
                pair.start(next);
            } else {
                next.run();
            }
        });
    }
}
