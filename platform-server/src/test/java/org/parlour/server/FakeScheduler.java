package org.parlour.server;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicLong;
import org.parlour.server.match.Scheduler;

/** A time that stands still until a test moves it, for any number of servers. */
final class FakeScheduler {
    private record Alarm(long at, long order, Runnable task, Object owner) {}

    private final ConcurrentSkipListSet<Alarm> set =
            new ConcurrentSkipListSet<>(Comparator.comparingLong(Alarm::at).thenComparingLong(Alarm::order));
    private final AtomicLong order = new AtomicLong();
    private final AtomicLong now =
            new AtomicLong(Instant.parse("2030-01-01T00:00:00Z").toEpochMilli());

    Scheduler forOneServer() {
        return new Scheduler() {
            @Override
            public Instant instant() {
                return Instant.ofEpochMilli(now.get());
            }

            @Override
            public Runnable at(long millis, Runnable task) {
                Alarm alarm = new Alarm(millis, order.incrementAndGet(), task, this);
                set.add(alarm);
                return () -> set.remove(alarm);
            }

            @Override
            public void close() {
                set.removeIf(alarm -> alarm.owner() == this);
            }
        };
    }

    /** Lets time pass, ringing each alarm on the way. What they hand to other threads may not be done yet. */
    void pass(Duration time) {
        long end = now.get() + time.toMillis();
        for (Alarm next = first(end); next != null; next = first(end)) {
            if (set.remove(next)) {
                now.accumulateAndGet(next.at(), Math::max);
                next.task().run();
            }
        }
        now.set(end);
    }

    /** Moves the time on while no server runs, and then rings what is overdue. */
    void skip(Duration time) {
        now.addAndGet(time.toMillis());
        pass(Duration.ZERO);
    }

    private Alarm first(long end) {
        return set.stream().findFirst().filter(alarm -> alarm.at() <= end).orElse(null);
    }
}
