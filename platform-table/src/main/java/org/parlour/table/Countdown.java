package org.parlour.table;

import java.util.function.LongSupplier;

/** A timer or a clock. It runs on between snapshots, so read it whenever you draw. */
public final class Countdown {
    private final long millis;
    private final boolean running;
    private final LongSupplier now;
    private final long since;

    Countdown(long millis, boolean running, LongSupplier now) {
        this.millis = millis;
        this.running = running;
        this.now = now;
        this.since = now.getAsLong();
    }

    /** The seconds that are left, rounded up, so that 0 shows only when the time is over. */
    public long seconds() {
        return (Math.max(0, millis - (running ? now.getAsLong() - since : 0)) + 999) / 1000;
    }

    /** False for the clock of somebody whom the match is not waiting for. */
    public boolean isRunning() {
        return running;
    }
}
