package org.parlour.server.match;

import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.parlour.server.plugins.Threads;

/** The time, and things to do at a time. Tests bring their own. */
public interface Scheduler extends InstantSource, AutoCloseable {
    /**
     * Runs the task at a time, or at once if that has passed.
     *
     * @return the way to cancel it
     */
    Runnable at(long millis, Runnable task);

    @Override
    void close();

    /** The system's clock. There is a thread for each maintenance task that may wait for the database, and one to spare. */
    static Scheduler system() {
        var timer = new ScheduledThreadPoolExecutor(Maintenance.TASKS + 1, Threads.named("scheduler"));
        timer.setRemoveOnCancelPolicy(true);
        timer.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
        return new Scheduler() {
            @Override
            public Instant instant() {
                return Instant.now();
            }

            @Override
            public long millis() {
                return System.currentTimeMillis();
            }

            @Override
            public Runnable at(long millis, Runnable task) {
                Future<?> scheduled = timer.schedule(task, millis - millis(), TimeUnit.MILLISECONDS);
                return () -> scheduled.cancel(false);
            }

            @Override
            public void close() {
                timer.shutdownNow();
            }
        };
    }
}
