package org.parlour.table;

import java.util.concurrent.Executor;

/** A table's time and threads. It runs one task at a time, in order. */
interface Scheduler extends Executor {
    /** Milliseconds, which a change of the date does not disturb. */
    long millis();

    /** Runs the task after so many milliseconds, and gives the way to cancel it. */
    Runnable after(long millis, Runnable task);

    /** Runs long work, such as a bot's thinking, beside the tasks. */
    void inBackground(Runnable work);
}
