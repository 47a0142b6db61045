package org.parlour.table;

import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;

/** A table's time and threads for a test: time stands still until it is moved on, and every task runs on the test's thread. */
public final class ManualScheduler implements Scheduler {
    private record Task(long at, long number, Runnable work) {}

    private final PriorityQueue<Task> tasks =
            new PriorityQueue<>(Comparator.comparingLong(Task::at).thenComparingLong(Task::number));
    private long now;
    private long count;
    private boolean busy;

    public LocalTable open(LocalTableBuilder table) {
        table.scheduler = this;
        busy = true;
        LocalTable opened = table.open();
        busy = false;
        pass(Duration.ZERO);
        return opened;
    }

    public void pass(Duration time) {
        now += time.toMillis();
        if (!busy) {
            busy = true;
            while (!tasks.isEmpty() && tasks.peek().at() <= now) {
                tasks.remove().work().run();
            }
            busy = false;
        }
    }

    @Override
    public long millis() {
        return now;
    }

    @Override
    public void execute(Runnable task) {
        after(0, task);
        pass(Duration.ZERO);
    }

    @Override
    public Runnable after(long millis, Runnable work) {
        Task task = new Task(now + millis, count++, work);
        tasks.add(task);
        return () -> tasks.remove(task);
    }

    @Override
    public void inBackground(Runnable work) {
        work.run();
    }
}
