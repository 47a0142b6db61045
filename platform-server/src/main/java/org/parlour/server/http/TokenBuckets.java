package org.parlour.server.http;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import org.parlour.engine.input.Limit;

/** A token bucket for each of any number of keys. */
final class TokenBuckets {
    private static final int MAX_KEYS = 20_000;

    private final Limit rate;
    private final LoadingCache<String, Bucket> buckets;

    /** Allows a whole period's tokens in one burst. */
    TokenBuckets(InstantSource clock, Limit rate, Duration period) {
        this(clock, rate, period, rate.most());
    }

    TokenBuckets(InstantSource clock, Limit rate, Duration period, long burst) {
        this.rate = rate;
        // Bucket4j refuses an empty bucket, and a rate of more than one a nanosecond.
        Bandwidth limit = Bandwidth.builder()
                .capacity(Math.max(1, burst))
                .refillGreedy(Math.max(1, Math.min(rate.most(), period.toNanos())), period)
                .build();
        TimeMeter time = new Time(clock);
        buckets = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumSize(MAX_KEYS)
                .build(key -> Bucket.builder()
                        .addLimit(limit)
                        .withCustomTimePrecision(time)
                        .build());
    }

    Limit rate() {
        return rate;
    }

    boolean allows(String key) {
        return buckets.get(key).tryConsume(1);
    }

    private record Time(InstantSource clock) implements TimeMeter {
        @Override
        public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.millis());
        }

        @Override
        public boolean isWallClockBased() {
            return true;
        }
    }
}
