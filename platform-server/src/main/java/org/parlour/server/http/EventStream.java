package org.parlour.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.IteratingCallback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.jspecify.annotations.Nullable;

/** One listener's server-sent events. It never blocks, and for a listener that falls behind it keeps only the latest. */
final class EventStream extends IteratingCallback {
    private static final int MOST_UNSENT = 16 << 10;
    private static final byte[] DATA = "data: ".getBytes(UTF_8);
    private static final byte[] END = "\n\n".getBytes(UTF_8);

    private final List<byte[]> unsent = new ArrayList<>();
    private final Consumer<EventStream> onEnd;
    private int unsentBytes;
    private @Nullable Response response;
    private Callback request = Callback.NOOP;
    private boolean ending;

    EventStream(Consumer<EventStream> onEnd) {
        this.onEnd = onEnd;
    }

    /** Begins to send. */
    void start(Response to, Callback done) {
        synchronized (unsent) {
            response = to;
            request = done;
        }
        iterate();
    }

    /** Sends an event whose data is one line. */
    void send(byte[] data) {
        synchronized (unsent) {
            if (unsentBytes > MOST_UNSENT) {
                clear();
            }
            add(DATA, data, END);
        }
        iterate();
    }

    /** Keeps proxies from closing a quiet stream, and finds out whether the listener has gone. */
    void heartbeat() {
        synchronized (unsent) {
            if (unsent.isEmpty()) {
                add(new byte[] {':'}, END);
            }
        }
        iterate();
    }

    void end() {
        synchronized (unsent) {
            ending = true;
        }
        iterate();
    }

    @Override
    protected Action process() {
        Response to;
        ByteBuffer bytes;
        synchronized (unsent) {
            to = response;
            if (to == null || unsent.isEmpty()) {
                return to != null && ending ? Action.SUCCEEDED : Action.IDLE;
            }
            bytes = ByteBuffer.allocate(unsentBytes);
            unsent.forEach(bytes::put);
            clear();
        }
        to.write(false, bytes.flip(), this);
        return Action.SCHEDULED;
    }

    private void add(byte[]... parts) {
        for (byte[] part : parts) {
            unsent.add(part);
            unsentBytes += part.length;
        }
    }

    private void clear() {
        unsent.clear();
        unsentBytes = 0;
    }

    @Override
    protected void onCompleteSuccess() {
        onEnd.accept(this);
        request.succeeded();
    }

    @Override
    protected void onCompleteFailure(Throwable cause) {
        onEnd.accept(this);
        request.failed(cause);
    }

    @Override
    public InvocationType getInvocationType() {
        return InvocationType.NON_BLOCKING;
    }
}
