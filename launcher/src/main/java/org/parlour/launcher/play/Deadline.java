package org.parlour.launcher.play;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * A moment to come.
 *
 * @param clock nanoseconds, as from {@link System#nanoTime}, which a change of the date does not disturb
 */
record Deadline(LongSupplier clock, long at) {
    static Deadline after(Duration time, LongSupplier clock) {
        return new Deadline(clock, clock.getAsLong() + time.toNanos());
    }

    boolean hasPassed() {
        return at - clock.getAsLong() <= 0;
    }

    /** Rounded up, so that 0 shows only when the time is over. */
    long secondsLeft() {
        return Math.max(
                0,
                Duration.ofNanos(at - clock.getAsLong())
                        .plusSeconds(1)
                        .minusNanos(1)
                        .toSeconds());
    }
}
