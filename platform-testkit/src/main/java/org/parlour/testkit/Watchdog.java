package org.parlour.testkit;

import java.time.Duration;

/** Runs the checks on a thread of their own, so that a rule that loops is reported and not waited for. */
final class Watchdog {
    /** The time limit is counted in so many polls, so that a machine that sleeps or stalls loses only one of them. */
    private static final int POLLS = 20;

    private Watchdog() {}

    static void run(Runnable checks, Findings findings, Duration patience) {
        Thread thread = new Thread(checks, "parlour-checks");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((ended, thrown) -> findings.threw(thrown));
        thread.start();
        try {
            int idlePolls = 0;
            while (thread.isAlive() && idlePolls < POLLS) {
                long calls = findings.calls();
                thread.join(Math.max(1, patience.toMillis() / POLLS));
                idlePolls = findings.calls() == calls ? idlePolls + 1 : 0;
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
