package org.parlour.server.plugins;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.parlour.engine.coordinator.Rejection;
import org.parlour.engine.coordinator.Suspension;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.InputException;
import org.parlour.server.problem.Code;

/**
 * Wraps every call into one plugin's code. A thread cannot be stopped, and keeps its permit until it returns: so a
 * plugin can never hold more threads than there are permits.
 */
final class PluginGuard {
    private final Semaphore permits;
    private final AtomicInteger slowCalls = new AtomicInteger();
    private final Limit seconds;
    private final long mostTicks;
    private final long usualTicks;
    private final Function<PluginFault, RuntimeException> onFault;

    /**
     * Nobody waits for a permit while all are held by calls that have taken longer than usual.
     *
     * @param onFault gives what a job fails with when the plugin throws or takes too long
     */
    PluginGuard(Limit seconds, Duration usual, Function<PluginFault, RuntimeException> onFault) {
        this.permits = new Semaphore((int) Limit.STUCK_THREADS.most());
        this.seconds = seconds;
        this.mostTicks = ticks(Duration.ofSeconds(seconds.most()));
        this.usualTicks = Math.min(mostTicks, ticks(usual));
        this.onFault = onFault;
    }

    /** Gives the work's result, or passes on its refusal. If it takes too long, this thread's job is abandoned. */
    <T> T call(Supplier<T> work) {
        PluginJob job = PluginJob.current();
        acquire();
        job.enter(this);
        try {
            return work.get();
        } catch (InputException | Rejection refusal) {
            throw refusal;
        } catch (Throwable e) {
            throw onFault.apply(new PluginFault(Suspension.FAULTY, e));
        } finally {
            job.leave();
        }
    }

    /** Notes that a call has run for one more tick, and gives the failure if that is too many. */
    Optional<RuntimeException> check(int ticks) {
        if (ticks == usualTicks) {
            slowCalls.incrementAndGet();
        }
        if (ticks < mostTicks) {
            return Optional.empty();
        }
        String why = "No answer in time. " + seconds.notice().in(Locale.ENGLISH);
        return Optional.of(onFault.apply(new PluginFault(Suspension.STUCK, new TimeoutException(why))));
    }

    void release(int ticks) {
        if (ticks >= usualTicks) {
            slowCalls.decrementAndGet();
        }
        permits.release();
    }

    private void acquire() {
        try {
            do {
                if (slowCalls.get() >= Limit.STUCK_THREADS.most()) {
                    throw Code.UNAVAILABLE.because("rules.exhausted", Limit.STUCK_THREADS.notice());
                }
            } while (!permits.tryAcquire(PluginExecutor.TICK_MILLIS, TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Code.UNAVAILABLE.because("server.stopping");
        }
    }

    /** The first tick may find a call that has only just begun. */
    private static long ticks(Duration time) {
        return 1 + time.toMillis() / PluginExecutor.TICK_MILLIS;
    }
}
