package org.parlour.engine.coordinator;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.parlour.api.Seat;
import org.parlour.engine.input.Limit;

/**
 * When each person was last there. It changes too often for the journal, so a host keeps its {@link #text} beside that.
 */
public final class Presence {
    private static final long ABSENT_MILLIS = Limit.ABSENT_SECONDS.most() * 1000;

    /** A visit counts for this much longer, so that most need no write. */
    private static final long SLACK_MILLIS = ABSENT_MILLIS / 10;

    private long[] seen = {};
    private String text = "";

    Presence() {}

    /** Its stored form. */
    public String text() {
        return text;
    }

    /** Goes back to a stored form. */
    public void load(String text) {
        this.text = text;
        seen = text.isEmpty()
                ? new long[0]
                : Arrays.stream(text.split(",", -1)).mapToLong(Long::parseLong).toArray();
    }

    /** @param seated when the person sat down */
    void visit(Seat seat, long seated, Time time) {
        if (seen(seat, seated) < time.now()) {
            seen = Arrays.copyOf(seen, Math.max(seen.length, seat.index() + 1));
            seen[seat.index()] = time.now() + SLACK_MILLIS;
            text = Arrays.stream(seen).mapToObj(Long::toString).collect(Collectors.joining(","));
        }
    }

    /** An outage does not count, and leaves the usual time to come back. */
    boolean isAbsent(Seat seat, long seated, long afterSeconds, Time time) {
        return time.now() - time.lastOutageEnd() >= ABSENT_MILLIS
                && time.runningSince(seen(seat, seated)) >= afterSeconds * 1000;
    }

    private long seen(Seat seat, long seated) {
        return Math.max(seated + SLACK_MILLIS, seat.index() < seen.length ? seen[seat.index()] : 0);
    }
}
