package org.parlour.table;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Real time and a daemon thread, which ends by itself when there is nothing to do. */
final class SystemScheduler implements Scheduler {
    private static final int IDLE_SECONDS = 10;

    private final ScheduledThreadPoolExecutor tasks =
            new ScheduledThreadPoolExecutor(1, work -> daemon(work, "parlour-table"));
    private final long start = System.nanoTime();

    SystemScheduler() {
        tasks.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
        tasks.allowCoreThreadTimeOut(true);
        tasks.setRemoveOnCancelPolicy(true);
    }

    @Override
    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }

    @Override
    public void execute(Runnable task) {
        tasks.execute(task);
    }

    @Override
    public Runnable after(long millis, Runnable task) {
        Future<?> waiting = tasks.schedule(task, millis, TimeUnit.MILLISECONDS);
        return () -> waiting.cancel(false);
    }

    @Override
    public void inBackground(Runnable work) {
        daemon(work, "parlour-background").start();
    }

    private static Thread daemon(Runnable work, String name) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
