package org.parlour.server.http;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.http.HttpHeader;
import org.parlour.server.hall.Alarms;
import org.parlour.server.hall.Hall;

/** The open event streams. They hold no threads. */
final class Streams {
    private static final long HEARTBEAT_MILLIS = 10_000;

    private final Set<EventStream> open = ConcurrentHashMap.newKeySet();
    private final Hall hall;
    private final Throttle throttle;
    private final Alarms alarms;
    private volatile boolean ending;

    Streams(Hall hall, Throttle throttle, Alarms alarms) {
        this.hall = hall;
        this.throttle = throttle;
        this.alarms = alarms;
    }

    Reply open(String id, String address) {
        throttle.openStream(address);
        EventStream stream = new EventStream(ended -> forget(id, address, ended));
        open.add(stream);
        try {
            stream.accept(hall.listen(id, stream));
        } catch (RuntimeException e) {
            forget(id, address, stream);
            throw e;
        }
        return (request, response, callback) -> {
            response.getHeaders()
                    .put(HttpHeader.CONTENT_TYPE, "text/event-stream")
                    .put("X-Accel-Buffering", "no");
            if (ending || request.getMethod().equals("HEAD")) {
                stream.end();
            }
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
        open.forEach(EventStream::end);
    }

    /** Each in its own time, or ten thousand would be written at once. */
    private void keepAlive(EventStream stream) {
        alarms.at(alarms.millis() + HEARTBEAT_MILLIS, () -> {
            if (open.contains(stream)) {
                stream.heartbeat();
                keepAlive(stream);
            }
        });
    }

    private void forget(String id, String address, EventStream stream) {
        if (open.remove(stream)) {
            hall.leave(id, stream);
            throttle.closeStream(address);
        }
    }
}
