package org.parlour.engine.playout;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How long a bot has for a move, counted from when it was asked, and its share of the cores if they are shared. */
public final class Deadline {
    private static final Duration UNLIMITED = Duration.ofDays(365);

    private final long askedAt;
    private final long nanos;
    private final Cores.@Nullable Share share;

    private Deadline(long askedAt, long nanos, Cores.@Nullable Share share) {
        this.askedAt = askedAt;
        this.nanos = nanos;
        this.share = share;
    }

    public static Deadline none() {
        return before(UNLIMITED);
    }

    /** A tenth of the limit is kept for handing the move in. */
    public static Deadline before(Duration limit) {
        return new Deadline(System.nanoTime(), limit.toNanos() / 10 * 9, null);
    }

    /** All of so much time. */
    public static Deadline after(Duration time) {
        return new Deadline(System.nanoTime(), time.toNanos(), null);
    }

    public Deadline sharing(Cores.Share cores) {
        return new Deadline(askedAt, nanos, cores);
    }

    public Deadline atMost(Duration time) {
        return new Deadline(askedAt, Math.min(nanos, time.toNanos()), share);
    }

    /** So much time from now, but no more than is left. */
    public Deadline next(Duration time) {
        return new Deadline(System.nanoTime(), Math.min(time.toNanos(), left().toNanos()), share);
    }

    /** For one of several questions: it counts from now, and takes at most half of what is left. */
    public Deadline half() {
        return new Deadline(System.nanoTime(), left().toNanos() / 2, share);
    }

    public Duration left() {
        return Duration.ofNanos(Math.max(0, askedAt + nanos - System.nanoTime()));
    }

    /** Whether a search may go on. It waits for the search's turn on a core. */
    public boolean allowsMore() {
        long now = System.nanoTime();
        try {
            return now - askedAt < nanos
                    && !Thread.currentThread().isInterrupted()
                    && (share == null || share.hold(now, askedAt + nanos));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** How much of its usual memory a search may have, from 0 to 1. */
    public double memory() {
        return share == null ? 1 : share.memory();
    }
}
