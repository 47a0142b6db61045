package org.parlour.engine.coordinator;

import java.util.List;

/**
 * The time of a command, and the outages before it, in order.
 */
public record Time(long now, List<Outage> outages) {
    /** Time to notice that the server is back. */
    private static final long RETURN_MILLIS = 60_000;

    /** For a host that has no outages. */
    public static Time at(long now) {
        return new Time(now, List.of());
    }

    /** When a timer that started then runs out. It stands still during an outage, and leaves time to come back. */
    long deadline(long start, long length) {
        long deadline = start + length;
        for (Outage outage : endedAfter(start)) {
            long left = deadline - Math.max(start, outage.began());
            deadline = outage.ended() + Math.max(left, Math.min(length, RETURN_MILLIS));
        }
        return deadline;
    }

    /** The time since then, less its outages. */
    long runningSince(long start) {
        long running = now - start;
        for (Outage outage : endedAfter(start)) {
            running -= outage.ended() - Math.max(start, outage.began());
        }
        return Math.max(0, running);
    }

    /** An earlier time, with the outages that had begun by then. */
    Time until(long then) {
        return new Time(
                then,
                outages.stream()
                        .filter(outage -> outage.began() < then)
                        .map(outage -> new Outage(outage.began(), Math.min(outage.ended(), then)))
                        .toList());
    }

    long lastOutageEnd() {
        return outages.isEmpty() ? 0 : outages.get(outages.size() - 1).ended();
    }

    private List<Outage> endedAfter(long time) {
        int first = outages.size();
        while (first > 0 && outages.get(first - 1).ended() > time) {
            first--;
        }
        return outages.subList(first, outages.size());
    }
}
