package org.parlour.server.http;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.IteratingCallback;
import org.jspecify.annotations.Nullable;
import org.parlour.server.store.News;

/** One listener's server-sent events. It never blocks, and for a listener that falls behind it keeps only the latest. */
final class EventStream extends IteratingCallback implements Consumer<News> {
    private static final int MOST_UNSENT = 1024;

    private final StringBuilder unsent = new StringBuilder();
    private final Consumer<EventStream> onEnd;
    private @Nullable Response response;
    private Callback request = Callback.NOOP;
    private long version;
    private boolean ending;

    EventStream(Consumer<EventStream> onEnd) {
        this.onEnd = onEnd;
    }

    /** Begins to send, with the latest news. */
    void start(Response to, Callback done) {
        synchronized (unsent) {
            unsent.delete(0, Math.max(0, unsent.lastIndexOf("data:")));
            response = to;
            request = done;
        }
        iterate();
    }

    @Override
    public void accept(News news) {
        synchronized (unsent) {
            if (news.version() <= version) {
                return;
            }
            version = news.version();
            if (unsent.length() > MOST_UNSENT) {
                unsent.setLength(0);
            }
            unsent.append("data: {\"version\":")
                    .append(version)
                    .append(",\"step\":")
                    .append(news.step())
                    .append("}\n\n");
        }
        iterate();
    }

    /** Keeps proxies from closing a quiet stream, and finds out whether the listener has gone. */
    void heartbeat() {
        synchronized (unsent) {
            if (unsent.isEmpty()) {
                unsent.append(":\n\n");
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
        String text;
        synchronized (unsent) {
            to = response;
            if (to == null || unsent.isEmpty()) {
                return to != null && ending ? Action.SUCCEEDED : Action.IDLE;
            }
            text = unsent.toString();
            unsent.setLength(0);
        }
        to.write(false, ByteBuffer.wrap(text.getBytes(StandardCharsets.US_ASCII)), this);
        return Action.SCHEDULED;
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
