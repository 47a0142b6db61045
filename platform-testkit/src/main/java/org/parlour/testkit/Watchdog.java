package org.parlour.testkit;

import java.time.Duration;

/** Runs the checks on a thread of their own, so that a rule that loops is reported and not waited for. */
final class Watchdog {
    /** Patience is spent in looks, so that a machine that sleeps or stalls uses up only one. */
    private static final int LOOKS = 20;

    private Watchdog() {}

    static void run(Runnable checks, Findings findings, Duration patience) {
        Thread thread = new Thread(checks, "parlour-checks");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((ended, thrown) -> findings.threw(thrown));
        thread.start();
        try {
            int idleLooks = 0;
            while (thread.isAlive() && idleLooks < LOOKS) {
                long calls = findings.calls();
                thread.join(Math.max(1, patience.toMillis() / LOOKS));
                idleLooks = findings.calls() == calls ? idleLooks + 1 : 0;
            }
            if (thread.isAlive()) {
                findings.add("loops", findings.place(thread.getStackTrace()), patience.toSeconds());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The checks were interrupted", e);
        } finally {
            thread.interrupt();
        }
    }
}
