package org.parlour.server.http;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpHeaderValue;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.parlour.server.hall.Alarms;
import org.parlour.server.hall.Hall;

/** The open event streams. They hold no threads. */
final class Streams {
    private static final long HEARTBEAT_MILLIS = 10_000;

    /** With the way to call off the next heartbeat of each. */
    private final Map<EventStream, Runnable> open = new ConcurrentHashMap<>();

    private final Hall hall;
    private final Throttle throttle;
    private final Alarms alarms;
    private volatile boolean ending;

    Streams(Hall hall, Throttle throttle, Alarms alarms) {
        this.hall = hall;
        this.throttle = throttle;
        this.alarms = alarms;
    }

    CompletableFuture<Reply> open(String id, String address) {
        throttle.openStream(address);
        EventStream stream = new EventStream(ended -> forget(id, address, ended));
        open.put(stream, () -> {});
        return hall.listen(id, stream)
                .whenComplete((news, failure) -> {
                    if (failure == null) {
                        stream.accept(news);
                    } else {
                        forget(id, address, stream);
                    }
                })
                .thenApply(news -> reply(stream));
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

    /** Each in its own time, or ten thousand would be written at once. */
    private void keepAlive(EventStream stream) {
        open.computeIfPresent(
                stream,
                (same, last) -> alarms.at(alarms.millis() + HEARTBEAT_MILLIS, () -> {
                    stream.heartbeat();
                    keepAlive(stream);
                }));
    }

    private void forget(String id, String address, EventStream stream) {
        Runnable stopHeartbeat = open.remove(stream);
        if (stopHeartbeat != null) {
            stopHeartbeat.run();
            hall.leave(id, stream);
            throttle.closeStream(address);
        }
    }
}
