package org.parlour.engine.playout;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Shares a server's cores among the searches that run at once. Each takes a core in its turn, for a slice of time. */
public final class Cores {
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final int count;
    private final Semaphore free;
    private final AtomicInteger all = new AtomicInteger();
    private final AtomicInteger awaited = new AtomicInteger();

    public Cores(int count) {
        this.count = count;
        this.free = new Semaphore(count, true);
    }

    /** One search's share, which any thread may close. */
    public Share share(boolean personWaits) {
        return new Share(personWaits);
    }

    public final class Share implements AutoCloseable {
        private final boolean personWaits;
        private final AtomicBoolean open = new AtomicBoolean(true);
        private final AtomicBoolean holding = new AtomicBoolean();
        private long since;

        private Share(boolean personWaits) {
            this.personWaits = personWaits;
            all.incrementAndGet();
            awaited.addAndGet(personWaits ? 1 : 0);
        }

        /** Waits for a core until a time at most, and says whether the search has one. Times are {@link System#nanoTime}'s. */
        boolean hold(long now, long until) throws InterruptedException {
            if (holding.get() && now - since < SLICE_NANOS) {
                return true;
            }
            release();
            while (!personWaits && awaited.get() >= count) {
                if (until - System.nanoTime() <= 0) {
                    return false;
                }
                TimeUnit.NANOSECONDS.sleep(SLICE_NANOS);
            }
            holding.set(free.tryAcquire(until - System.nanoTime(), TimeUnit.NANOSECONDS));
            since = System.nanoTime();
            if (!open.get()) {
                release();
            }
            return holding.get();
        }

        /** How much of its usual memory the search may have, so that all together have two searches' for each core. */
        double memory() {
            return Math.min(1, 2.0 * count / all.get());
        }

        @Override
        public void close() {
            if (open.getAndSet(false)) {
                all.decrementAndGet();
                awaited.addAndGet(personWaits ? -1 : 0);
            }
            release();
        }

        private void release() {
            if (holding.getAndSet(false)) {
                free.release();
            }
        }
    }
}
