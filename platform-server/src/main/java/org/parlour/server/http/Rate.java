package org.parlour.server.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A token bucket for each of any number of keys. A bucket is just the time at which it will be full again. */
final class Rate {
    private static final int MOST_KEYS = 50_000;

    private final Cache<String, AtomicLong> fullAt =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(MOST_KEYS).build();
    private final InstantSource clock;
    private final long nanosEach;
    private final long burst;

    Rate(InstantSource clock, long count, Duration period, long burst) {
        this.clock = clock;
        this.nanosEach = period.toNanos() / Math.max(1, count);
        this.burst = burst;
    }

    boolean allows(String key) {
        long now = TimeUnit.MILLISECONDS.toNanos(clock.millis());
        long latest = now + (burst - 1) * nanosEach;
        return fullAt.get(key, any -> new AtomicLong())
                        .getAndUpdate(full -> full > latest ? full : Math.max(full, now) + nanosEach)
                <= latest;
    }
}
