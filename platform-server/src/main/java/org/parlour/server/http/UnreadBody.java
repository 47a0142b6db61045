package org.parlour.server.http;

import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Callback;

/**
 * Discards the rest of a refused request's body. Closing the connection while it still comes would reset it, and the client
 * would never see why it was refused.
 */
final class UnreadBody {
    private static final long MOST_BYTES = 64 << 20;

    private final Request request;
    private long discarded;

    private UnreadBody(Request request) {
        this.request = request;
    }

    /** The refusal does not wait for the body. If more is to come, it ends the connection once that has come. */
    static Reply discardedAfter(Reply refusal) {
        return (request, response, callback) -> {
            UnreadBody body = new UnreadBody(request);
            if (body.discardWhatHasCome() && body.discarded <= MOST_BYTES) {
                refusal.send(request, response, callback);
            } else {
                refusal.with("Connection", "close")
                        .send(request, response, Callback.from(() -> body.discardRest(callback), callback::failed));
            }
        };
    }

    private void discardRest(Callback done) {
        if (discardWhatHasCome()) {
            done.succeeded();
        } else {
            request.demand(() -> discardRest(done));
        }
    }

    /** Says whether there is no more to wait for. */
    private boolean discardWhatHasCome() {
        for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
            discarded += chunk.remaining();
            boolean ended = chunk.isLast() || Content.Chunk.isFailure(chunk);
            chunk.release();
            if (ended || discarded > MOST_BYTES) {
                return true;
            }
        }
        return false;
    }
}
