package org.parlour.server.rules;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The threads that may call a plugin. They call it themselves, since handing a call to another thread costs more than
 * most calls do. A watchman goes round them, sends for another in place of one that is held up, and gives up on a job
 * whose plugin does not return.
 */
public final class Crew implements AutoCloseable {
    /** Time is counted in rounds, so that a pause of the whole process is not blamed on a plugin. */
    static final int ROUND_MILLIS = 100;

    private final Set<Shift> shifts = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService watchman;
    private final ThreadPoolExecutor threads;
    private final int size;
    private final int spares;

    /** So many threads, and so many more at most while some are slow. Abandoned ones are always replaced. */
    public Crew(String name, int size, int spares) {
        this.size = size;
        this.spares = spares;
        // A job that comes after closing is dropped. Storage knows what is due, so another server will do it.
        threads = new ThreadPoolExecutor(
                size,
                size,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(),
                Threads.named(name),
                new ThreadPoolExecutor.DiscardPolicy());
        threads.allowCoreThreadTimeOut(true);
        watchman = Executors.newSingleThreadScheduledExecutor(Threads.named(name + "-watchman"));
        var unused = watchman.scheduleWithFixedDelay(this::goRound, ROUND_MILLIS, ROUND_MILLIS, TimeUnit.MILLISECONDS);
    }

    /**
     * Runs a job soon.
     *
     * @param failed is given what the job throws, or a {@link PluginFault} if it is abandoned. It must not block
     */
    public void run(Runnable job, Consumer<Throwable> failed) {
        threads.execute(() -> {
            Shift shift = new Shift(failed);
            shifts.add(shift);
            try {
                shift.work(job);
            } finally {
                shifts.remove(shift);
            }
        });
    }

    /** The result of a job, or how it {@linkplain #run failed}. */
    public <T> CompletableFuture<T> supply(Supplier<T> job) {
        CompletableFuture<T> result = new CompletableFuture<>();
        run(() -> result.complete(job.get()), result::completeExceptionally);
        return result;
    }

    /** How many threads were abandoned in a plugin and are still running. */
    public int stuckThreads() {
        return (int) shifts.stream().filter(Shift::isAbandoned).count();
    }

    @Override
    public void close() {
        watchman.shutdownNow();
        threads.shutdownNow();
    }

    private void goRound() {
        shifts.forEach(Shift::inspect);
        int slow = (int) shifts.stream().filter(Shift::isSlow).count();
        int wanted = size + stuckThreads() + Math.min(slow, spares);
        if (wanted != threads.getCorePoolSize()) {
            threads.setMaximumPoolSize(Math.max(wanted, threads.getCorePoolSize()));
            threads.setCorePoolSize(wanted);
            threads.setMaximumPoolSize(wanted);
        }
    }
}
