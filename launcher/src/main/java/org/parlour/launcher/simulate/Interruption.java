package org.parlour.launcher.simulate;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.parlour.engine.simulation.Run;

/** Turns Ctrl-C into the early end of a run, and keeps the JVM alive until this is closed and the results are out. */
final class Interruption implements AutoCloseable {
    private static final int LONGEST_WAIT_SECONDS = 20;

    private final CountDownLatch reported = new CountDownLatch(1);

    void stops(Run run) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            run.close();
            try {
                boolean unused = reported.await(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }));
    }

    @Override
    public void close() {
        reported.countDown();
    }
}
