package org.parlour.server.http;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpHeaderValue;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.parlour.server.match.MatchRegistry;
import org.parlour.server.match.Scheduler;
import org.parlour.server.match.Subscription;
import org.parlour.server.match.Viewer;

/** The open event streams. They hold no threads. */
final class Streams {
    private static final long HEARTBEAT_MILLIS = 10_000;

    private record Listener(Subscription subscription, String address, Runnable cancelHeartbeat) {}

    private final Map<EventStream, Listener> open = new ConcurrentHashMap<>();
    private final MatchRegistry matches;
    private final RateLimiter limiter;
    private final Scheduler scheduler;
    private volatile boolean ending;

    Streams(MatchRegistry matches, RateLimiter limiter, Scheduler scheduler) {
        this.matches = matches;
        this.limiter = limiter;
        this.scheduler = scheduler;
    }

    CompletableFuture<Reply> open(String id, Viewer viewer, String address) {
        limiter.openStream(address);
        EventStream stream = new EventStream(this::forget);
        Subscription subscription = new Subscription(id, viewer, stream::send);
        open.put(stream, new Listener(subscription, address, () -> {}));
        return matches.subscribe(subscription)
                .whenComplete((subscribed, failure) -> {
                    if (failure != null) {
                        forget(stream);
                    }
                })
                .thenApply(subscribed -> reply(stream));
    }

    private Reply reply(EventStream stream) {
        return (request, response, callback) -> {
            response.getHeaders()
                    .put(HttpHeader.CONTENT_TYPE, "text/event-stream")
                    .put(HttpHeader.CONNECTION, HttpHeaderValue.CLOSE)
                    .put("X-Accel-Buffering", "no");
            if (ending || request.getMethod().equals("HEAD")) {
                stream.end();
            }
            endOnLeaving(request, stream);
            stream.start(response, callback);
            keepAlive(stream);
        };
    }

    int count() {
        return open.size();
    }

    /** Ends every stream, so that the server can stop. Their clients connect again. */
    void end() {
        ending = true;
        open.keySet().forEach(EventStream::end);
    }

    /**
     * A listener sends nothing more, so there is something to read only when it has gone. Jetty would find that out at
     * the next write, and until then the stream would count against its address.
     */
    private static void endOnLeaving(Request request, EventStream stream) {
        Callback gone = Callback.from(InvocationType.NON_BLOCKING, stream::end, failure -> stream.end());
        request.getConnectionMetaData().getConnection().getEndPoint().tryFillInterested(gone);
    }

    /** Each stream has its own timer, or ten thousand heartbeats would be written at once. */
    private void keepAlive(EventStream stream) {
        Runnable beat = () -> {
            stream.heartbeat();
            keepAlive(stream);
        };
        open.computeIfPresent(
                stream,
                (same, listener) -> new Listener(
                        listener.subscription(),
                        listener.address(),
                        scheduler.at(scheduler.millis() + HEARTBEAT_MILLIS, beat)));
    }

    private void forget(EventStream stream) {
        Listener listener = open.remove(stream);
        if (listener != null) {
            listener.cancelHeartbeat().run();
            matches.unsubscribe(listener.subscription());
            limiter.closeStream(listener.address());
        }
    }
}
