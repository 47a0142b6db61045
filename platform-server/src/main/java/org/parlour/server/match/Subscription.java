package org.parlour.server.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One listener to one match. It does not keep the match in memory. */
public final class Subscription {
    final String matchId;
    final Viewer viewer;
    private final Consumer<byte[]> listener;
    private volatile long version;

    /** The listener is given each event's JSON, and must not block. */
    public Subscription(String matchId, Viewer viewer, Consumer<byte[]> listener) {
        this.matchId = matchId;
        this.viewer = viewer;
        this.listener = listener;
    }

    /** After a failover the match's version may be lower than the one that was sent. */
    boolean lacks(long current) {
        return current != version;
    }

    /** The match, if there is one, is JSON already. */
    void send(long current, int step, byte @Nullable [] match) {
        ByteArrayOutputStream event = new ByteArrayOutputStream(match == null ? 64 : 64 + match.length);
        event.writeBytes(("{\"version\":" + current + ",\"step\":" + step).getBytes(UTF_8));
        if (match != null) {
            event.writeBytes(",\"match\":".getBytes(UTF_8));
            event.writeBytes(match);
        }
        event.write('}');
        version = current;
        listener.accept(event.toByteArray());
    }
}
