package org.parlour.engine.playout;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Shares a server's cores among the searches that run at once. Each takes a core in its turn, for a slice of time. Those
 * that a person waits for take turns only with each other, and the rest with the cores that are left.
 */
public final class Cores {
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** It can lose a permit that is in use, and owes that until it is released. */
    private static final class Turns extends Semaphore {
        Turns(int permits) {
            super(permits, true);
        }

        void withdraw() {
            reducePermits(1);
        }
    }

    private final int count;
    private final Turns forPeople;
    private final Turns leftOver;
    private final AtomicInteger all = new AtomicInteger();

    public Cores(int count) {
        this.count = count;
        this.forPeople = new Turns(count);
        this.leftOver = new Turns(count);
    }

    /** One search's share, which any thread may close. */
    public Share share(boolean personWaits) {
        return new Share(personWaits);
    }

    public final class Share implements AutoCloseable {
        private final boolean personWaits;
        private final Turns free;
        private final AtomicBoolean open = new AtomicBoolean(true);
        private final AtomicBoolean holding = new AtomicBoolean();
        private long since;

        private Share(boolean personWaits) {
            this.personWaits = personWaits;
            this.free = personWaits ? forPeople : leftOver;
            all.incrementAndGet();
            if (personWaits) {
                leftOver.withdraw();
            }
        }

        /** Waits for a core until a time at most, and says whether the search has one. Times are {@link System#nanoTime}'s. */
        boolean hold(long now, long until) throws InterruptedException {
            if (holding.get() && now - since < SLICE_NANOS) {
                return true;
            }
            release();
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
                leftOver.release(personWaits ? 1 : 0);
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
