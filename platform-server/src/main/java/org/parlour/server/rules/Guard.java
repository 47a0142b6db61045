package org.parlour.server.rules;

import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.InputException;
import org.parlour.server.problem.Code;
import org.parlour.server.store.Standing;

/**
 * Runs one plugin's code on other threads, so that the caller can walk away from a loop. A thread cannot be stopped,
 * and keeps its permit until it returns: so a plugin can never hold more threads than there are permits.
 */
final class Guard {
    private static final Limit THREADS = Limit.of("stuck-threads", 8);
    private static final int SLICES_A_SECOND = 10;
    private static final long SLICE_MILLIS = 1000 / SLICES_A_SECOND;

    private final Semaphore permits = new Semaphore((int) THREADS.most());
    private final AtomicInteger stuck = new AtomicInteger();
    private final AtomicInteger stuckInAll;
    private final Executor threads;
    private final Limit seconds;

    Guard(Executor threads, Limit seconds, AtomicInteger stuckInAll) {
        this.threads = threads;
        this.seconds = seconds;
        this.stuckInAll = stuckInAll;
    }

    /**
     * Gives the work's result, or passes on its {@link InputException}.
     *
     * @throws Fault if it throws anything else or takes too long
     */
    <T> T call(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        AtomicBoolean settled = new AtomicBoolean();
        try {
            acquire();
            threads.execute(() -> {
                task.run();
                if (settled.getAndSet(true)) {
                    count(-1);
                }
                permits.release();
            });
            return await(task);
        } catch (TimeoutException e) {
            if (!settled.getAndSet(true)) {
                count(1);
            }
            task.cancel(true);
            throw new Fault(Standing.STUCK, e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InputException refusal) {
                throw refusal;
            }
            throw new Fault(Standing.FAULTY, e.getCause() != null ? e.getCause() : e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Code.UNAVAILABLE.because("server.stopping");
        }
    }

    private void acquire() throws InterruptedException {
        do {
            if (stuck.get() >= THREADS.most()) {
                throw Code.UNAVAILABLE.because("rules.exhausted", THREADS.notice());
            }
        } while (!permits.tryAcquire(SLICE_MILLIS, TimeUnit.MILLISECONDS));
    }

    /** In slices, so that a pause of the whole process is not blamed on the plugin. */
    private <T> T await(FutureTask<T> task) throws InterruptedException, ExecutionException, TimeoutException {
        for (long slice = 1; ; slice++) {
            try {
                return task.get(SLICE_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                if (slice >= seconds.most() * SLICES_A_SECOND) {
                    throw new TimeoutException(
                            "No answer in time. " + seconds.notice().in(Locale.ENGLISH));
                }
            }
        }
    }

    private void count(int change) {
        stuck.addAndGet(change);
        stuckInAll.addAndGet(change);
    }
}
