package org.parlour.server.match;

import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import org.parlour.engine.coordinator.Outage;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.coordinator.Time;
import org.parlour.server.store.StoredOutages;

/**
 * Knows when nobody could move, so that downtime costs no player their turn. Every server writes a beat each second,
 * and a gap between the beats of them all is an outage.
 */
final class Heartbeat {
    static final long BEAT_MILLIS = 1000;
    private static final long GAP_MILLIS = 2500;

    private record Beat(long at, List<Outage> outages) {}

    private final StoredOutages stored;
    private final InstantSource clock;
    private volatile Beat latest = new Beat(0, List.of());

    Heartbeat(StoredOutages stored, InstantSource clock) {
        this.stored = stored;
        this.clock = clock;
    }

    /** While the beats fail, an outage is taken to be going on: so no timer runs out and nobody becomes absent. */
    Time time() {
        Beat beat = latest;
        long now = clock.millis();
        return new Time(
                now,
                now - beat.at() <= GAP_MILLIS
                        ? beat.outages()
                        : join(beat.outages(), List.of(new Outage(beat.at(), now))));
    }

    synchronized void beat() {
        long now = clock.millis();
        List<Outage> outages = latest.outages();
        long known = outages.isEmpty() ? 0 : outages.get(outages.size() - 1).ended();
        // A server that starts and finds no beat on time was the only one, however short its absence.
        List<Outage> later = stored.beat(now, latest.at() == 0 ? BEAT_MILLIS : GAP_MILLIS, known);
        latest = new Beat(now, join(outages, later));
    }

    private static List<Outage> join(List<Outage> earlier, List<Outage> later) {
        return later.isEmpty()
                ? earlier
                : Stream.concat(earlier.stream(), later.stream()).toList();
    }

    /** False while there may be an outage that has not been noted yet. */
    boolean isSteady() {
        return clock.millis() - latest.at() <= GAP_MILLIS;
    }

    /** Deletes the outages since which the service has run for longer than any timer lasts. */
    synchronized void prune() {
        List<Outage> outages = latest.outages();
        long cutoff = latest.at() - Pace.LONGEST_TIMER.toMillis();
        int kept = outages.size();
        for (; kept > 0 && outages.get(kept - 1).ended() >= cutoff; kept--) {
            cutoff -= outages.get(kept - 1).ended() - outages.get(kept - 1).began();
        }
        if (kept > 0) {
            stored.deleteBefore(cutoff);
            latest = new Beat(latest.at(), List.copyOf(outages.subList(kept, outages.size())));
        }
    }
}
