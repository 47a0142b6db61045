package org.parlour.engine.simulation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A range of games being played on several threads. Games are counted in their own order, whichever thread ends first, so
 * the results so far are always those of the first so many.
 */
public final class Run implements AutoCloseable {
    /** A batch grows until it takes this long, which makes the cost of sharing out the work negligible. */
    private static final long BATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(40);
    /** With {@link #WAITING_PER_THREAD}, this bounds the memory for records that await their turn. */
    private static final int BATCH_RECORDED_MOVES = 1_000;

    private static final int WAITING_PER_THREAD = 8;

    private record Batch(long from, long to) {}

    private record Played(Results results, List<PlayedGame> records) {}

    private final Simulation simulation;
    private final long from;
    private final long to;
    private final @Nullable Consumer<PlayedGame> records;
    private final List<Thread> threads = new ArrayList<>();
    private final Map<Long, Played> waiting = new HashMap<>();
    private final Results total;
    private final CountDownLatch ended = new CountDownLatch(1);
    private final long startedAt = System.nanoTime();
    private long countedAt = startedAt;
    private long next;
    private @Nullable Throwable failure;

    private Run(Simulation simulation, long from, long to, @Nullable Consumer<PlayedGame> records) {
        this.simulation = simulation;
        this.from = from;
        this.to = to;
        this.records = records;
        this.next = from;
        this.total = new Results(simulation.bots().size());
    }

    static Run start(Simulation simulation, long from, long to, int threads, @Nullable Consumer<PlayedGame> records) {
        Simulation.checkRange(from, to);
        if (threads < 1) {
            throw new IllegalArgumentException("A simulation needs at least one thread, not " + threads);
        }
        Run run = new Run(simulation, from, to, records);
        for (int number = 0; number < Math.min(threads, to - from); number++) {
            Thread thread = new Thread(run::work, "parlour-simulation-" + number);
            thread.setDaemon(true);
            run.threads.add(thread);
        }
        run.threads.forEach(Thread::start);
        if (from == to) {
            run.close();
        }
        return run;
    }

    /**
     * Waits at most so long for the run to end, and says whether it has.
     *
     * @throws RuntimeException whatever stopped it, such as the taker of the records
     */
    public boolean await(Duration longest) throws InterruptedException {
        boolean over = ended.await(longest.toNanos(), TimeUnit.NANOSECONDS);
        synchronized (this) {
            if (failure != null) {
                throw failure instanceof RuntimeException e ? e : new CompletionException(failure);
            }
        }
        return over;
    }

    /** Waits for the run to end, and gives its results. */
    public Results await() throws InterruptedException {
        await(Duration.ofNanos(Long.MAX_VALUE));
        return results();
    }

    /** The results so far. */
    public synchronized Results results() {
        return total.plus(new Results(total.seats().size()));
    }

    /** The time that it took to get the results so far. */
    public synchronized Duration elapsed() {
        return Duration.ofNanos(countedAt - startedAt);
    }

    /** Ends the run, from any thread. Games in play are dropped, and no record is handed over after this. */
    @Override
    public synchronized void close() {
        ended.countDown();
        notifyAll();
        threads.forEach(Thread::interrupt);
    }

    private void work() {
        try {
            long size = 1;
            for (Batch batch = claim(size); batch != null; batch = claim(size)) {
                long start = System.nanoTime();
                List<PlayedGame> made = new ArrayList<>();
                Results results = simulation.playRange(batch.from, batch.to, records == null ? null : made::add);
                boolean small = System.nanoTime() - start < BATCH_NANOS
                        && (records == null || results.moves() + results.games() < BATCH_RECORDED_MOVES);
                size = small ? 2 * results.games() : Math.max(1, size * 3 / 4);
                count(batch, new Played(results, made));
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    private synchronized @Nullable Batch claim(long size) throws InterruptedException {
        while (!hasEnded() && waiting.size() >= WAITING_PER_THREAD * threads.size()) {
            wait();
        }
        if (hasEnded() || next == to) {
            return null;
        }
        long first = next;
        next += Math.min(size, to - first);
        return new Batch(first, next);
    }

    private synchronized void count(Batch batch, Played played) {
        waiting.put(batch.from, played);
        for (Played due = takeDue(); due != null; due = takeDue()) {
            if (records != null) {
                due.records.forEach(records);
            }
            total.add(due.results);
            countedAt = System.nanoTime();
        }
        if (total.games() == to - from) {
            ended.countDown();
        }
        notifyAll();
    }

    private @Nullable Played takeDue() {
        return hasEnded() ? null : waiting.remove(from + total.games());
    }

    private synchronized void fail(Throwable cause) {
        if (!hasEnded()) {
            failure = cause;
            close();
        }
    }

    private boolean hasEnded() {
        return ended.getCount() == 0;
    }
}
