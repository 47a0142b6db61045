package org.parlour.launcher.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Notices Ctrl-C, and keeps the JVM alive until this is closed and the results so far are out. */
public final class InterruptHandler implements AutoCloseable {
    private static final int LONGEST_WAIT_SECONDS = 20;

    private final CountDownLatch reported = new CountDownLatch(1);
    private volatile boolean happened;

    public InterruptHandler() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::delayExit));
    }

    public boolean hasHappened() {
        return happened;
    }

    @Override
    public void close() {
        reported.countDown();
    }

    private void delayExit() {
        happened = true;
        try {
            boolean unused = reported.await(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
