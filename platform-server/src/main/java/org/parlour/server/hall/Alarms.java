package org.parlour.server.hall;

import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.parlour.server.rules.Threads;

/** The time, and things to do at a time. Tests bring their own. */
public interface Alarms extends InstantSource, AutoCloseable {
    /**
     * Runs the task at a time, or at once if that has passed.
     *
     * @return the way to call it off
     */
    Runnable at(long millis, Runnable task);

    @Override
    void close();

    /** The system's clock. There is a thread for each chore that may wait for the database, and one to spare. */
    static Alarms system() {
        var timer = new ScheduledThreadPoolExecutor(Chores.COUNT + 1, Threads.named("alarm"));
        timer.setRemoveOnCancelPolicy(true);
        timer.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
        return new Alarms() {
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
                Future<?> alarm = timer.schedule(task, millis - millis(), TimeUnit.MILLISECONDS);
                return () -> alarm.cancel(false);
            }

            @Override
            public void close() {
                timer.shutdownNow();
            }
        };
    }
}
