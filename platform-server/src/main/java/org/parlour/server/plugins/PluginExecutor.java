package org.parlour.server.plugins;

import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The threads that may call a plugin. They call it themselves, since handing a call to another thread costs more than
 * most calls do. A watchdog adds a thread in place of one that is held up, and abandons a job whose plugin does not
 * return.
 */
public final class PluginExecutor implements AutoCloseable {
    /** Time is counted in the watchdog's ticks, so that a pause of the whole process is not blamed on a plugin. */
    static final int TICK_MILLIS = 100;

    private static final Logger LOG = LoggerFactory.getLogger(PluginExecutor.class);

    private final Set<PluginJob> running = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService watchdog =
            Executors.newSingleThreadScheduledExecutor(Threads.named("watchdog"));
    private final ThreadPoolExecutor threads;
    private final int size;
    private final int spares;

    /** So many threads, and so many more at most while some are slow. Abandoned ones are always replaced. */
    public PluginExecutor(ThreadFactory factory, int size, int spares) {
        this(factory, size, spares, size, new LinkedBlockingQueue<>());
    }

    /** A thread for every job at once, for a caller that bounds its jobs. */
    PluginExecutor(ThreadFactory factory) {
        this(factory, 0, 0, Integer.MAX_VALUE, new SynchronousQueue<>());
    }

    private PluginExecutor(ThreadFactory factory, int size, int spares, int most, BlockingQueue<Runnable> waiting) {
        this.size = size;
        this.spares = spares;
        // A job that comes after closing is dropped. Storage knows what is due, so another server will do it.
        threads = new ThreadPoolExecutor(
                size, most, 1, TimeUnit.MINUTES, waiting, factory, new ThreadPoolExecutor.DiscardPolicy());
        threads.allowCoreThreadTimeOut(true);
        var unused = watchdog.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Runs a job soon. The result fails with what the job throws, or as its guard says if it is abandoned. */
    public <T> CompletableFuture<T> supply(Supplier<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        threads.execute(() -> {
            PluginJob job = new PluginJob(result::completeExceptionally);
            running.add(job);
            try {
                job.run(() -> result.complete(work.get()));
            } finally {
                running.remove(job);
            }
        });
        return result;
    }

    /** As {@link #supply}, for a job that begins something and does not wait for it. */
    @SuppressWarnings("FutureReturnValueIgnored") // The inner future is what is returned.
    public <T> CompletableFuture<T> compose(Supplier<CompletableFuture<T>> work) {
        return supply(work).thenCompose(begun -> begun);
    }

    /** How many threads were abandoned in a plugin and are still running. */
    public int stuckThreads() {
        return (int) running.stream().filter(PluginJob::isAbandoned).count();
    }

    @Override
    public void close() {
        watchdog.shutdownNow();
        threads.shutdownNow();
    }

    private void tick() {
        try {
            running.forEach(PluginJob::tick);
            int slow = (int) running.stream().filter(PluginJob::isSlow).count();
            int wanted = size + stuckThreads() + Math.min(slow, spares);
            if (size > 0 && wanted != threads.getCorePoolSize()) {
                threads.setMaximumPoolSize(Math.max(wanted, threads.getCorePoolSize()));
                threads.setCorePoolSize(wanted);
                threads.setMaximumPoolSize(wanted);
            }
        } catch (Throwable e) {
            // A scheduled task that throws is never run again.
            LOG.error("The watchdog failed, and goes on", e);
        }
    }
}
