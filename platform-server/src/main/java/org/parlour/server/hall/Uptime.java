package org.parlour.server.hall;

import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import org.parlour.server.store.Outage;
import org.parlour.server.store.Store;

/**
 * Knows when nobody could move, so that downtime costs no player their turn. Every server writes a beat each second,
 * and a gap between the beats of them all is an outage.
 */
final class Uptime {
    static final long BEAT_MILLIS = 1000;
    private static final long GAP_MILLIS = 2500;
    /** Time to notice that the server is back. */
    private static final long RETURN_MILLIS = 60_000;

    private final Store store;
    private final InstantSource clock;
    private volatile List<Outage> outages = List.of();
    private volatile long beatAt;

    Uptime(Store store, InstantSource clock) {
        this.store = store;
        this.clock = clock;
    }

    synchronized void beat() {
        long now = clock.millis();
        long known = outages.isEmpty() ? 0 : outages.get(outages.size() - 1).ended();
        // A server that starts and finds no beat on time was the only one, however short its absence.
        List<Outage> news = store.beat(now, beatAt == 0 ? BEAT_MILLIS : GAP_MILLIS, known);
        if (!news.isEmpty()) {
            outages = Stream.concat(outages.stream(), news.stream()).toList();
        }
        beatAt = now;
    }

    /** False while there may be an outage that has not been noted yet. */
    boolean isSteady() {
        return clock.millis() - beatAt <= GAP_MILLIS;
    }

    /** When a timer that started then runs out. It stands still during an outage, and leaves time to come back. */
    long deadline(long start, long timer) {
        List<Outage> known = outages;
        int first = known.size();
        while (first > 0 && known.get(first - 1).ended() > start) {
            first--;
        }
        long deadline = start + timer;
        for (Outage outage : known.subList(first, known.size())) {
            long left = deadline - Math.max(start, outage.began());
            deadline = outage.ended() + Math.max(left, Math.min(timer, RETURN_MILLIS));
        }
        return deadline;
    }
}
