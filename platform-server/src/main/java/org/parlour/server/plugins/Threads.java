package org.parlour.server.plugins;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

/** Daemon threads with names, so that one that is stuck keeps no process alive and can be found in a dump. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory named(String job) {
        AtomicInteger count = new AtomicInteger();
        return task -> {
            Thread thread = new Thread(task, "parlour-" + job + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        };
    }
}
