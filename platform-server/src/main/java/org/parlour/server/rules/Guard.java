package org.parlour.server.rules;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.InputException;
import org.parlour.server.problem.Code;
import org.parlour.server.store.Standing;

/**
 * Stands round every call into one plugin's code. A thread cannot be stopped, and keeps its permit until it returns:
 * so a plugin can never hold more threads than there are permits.
 */
final class Guard {
    private static final Limit THREADS = Limit.of("stuck-threads", 8);

    private final Semaphore permits = new Semaphore((int) THREADS.most());
    private final AtomicInteger lingering = new AtomicInteger();
    private final Limit seconds;
    private final long mostRounds;
    private final long usualRounds;

    /** Nobody waits for a permit while all are held by calls that have taken longer than usual. */
    Guard(Limit seconds, Duration usual) {
        this.seconds = seconds;
        this.mostRounds = rounds(Duration.ofSeconds(seconds.most()));
        this.usualRounds = Math.min(mostRounds, rounds(usual));
    }

    /**
     * Gives the work's result, or passes on its {@link InputException}. If it takes too long, this thread's job is
     * {@linkplain Crew#run abandoned}.
     *
     * @throws PluginFault if it throws anything else
     */
    <T> T call(Supplier<T> work) {
        Shift shift = Shift.current();
        acquire();
        shift.enter(this);
        try {
            return work.get();
        } catch (InputException refusal) {
            throw refusal;
        } catch (Throwable e) {
            throw new PluginFault(Standing.FAULTY, e);
        } finally {
            shift.leave();
        }
    }

    /** Notes that a call has been found running for one more round, and gives the fault if that is too many. */
    Optional<PluginFault> lasted(int rounds) {
        if (rounds == usualRounds) {
            lingering.incrementAndGet();
        }
        if (rounds < mostRounds) {
            return Optional.empty();
        }
        String why = "No answer in time. " + seconds.notice().in(Locale.ENGLISH);
        return Optional.of(new PluginFault(Standing.STUCK, new TimeoutException(why)));
    }

    void ended(int rounds) {
        if (rounds >= usualRounds) {
            lingering.decrementAndGet();
        }
        permits.release();
    }

    private void acquire() {
        try {
            do {
                if (lingering.get() >= THREADS.most()) {
                    throw Code.UNAVAILABLE.because("rules.exhausted", THREADS.notice());
                }
            } while (!permits.tryAcquire(Crew.ROUND_MILLIS, TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Code.UNAVAILABLE.because("server.stopping");
        }
    }

    /** The first round may find a call that has only just begun. */
    private static long rounds(Duration time) {
        return 1 + time.toMillis() / Crew.ROUND_MILLIS;
    }
}
