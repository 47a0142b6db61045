package org.parlour.server.http;

import java.io.ByteArrayOutputStream;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.parlour.engine.input.Limit;
import org.parlour.server.problem.Code;
import org.parlour.server.problem.Problem;

/** Reads a request's body, holding no thread while the sender is slow, and no more memory than there is room for. */
final class Body implements Runnable {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Request request;
    private final Limit limit;
    private final Semaphore room;
    private final Consumer<byte[]> whole;
    private final Consumer<Problem> refused;

    /** The room is a count of bytes, which all bodies of this kind share until they have been answered. */
    Body(Request request, Limit limit, Semaphore room, Consumer<byte[]> whole, Consumer<Problem> refused) {
        this.request = request;
        this.limit = limit;
        this.room = room;
        this.whole = whole;
        this.refused = refused;
    }

    @Override
    public void run() {
        boolean waiting = false;
        try {
            waiting = !readWhatHasCome();
            if (!waiting) {
                whole.accept(bytes.toByteArray());
            }
        } catch (Problem problem) {
            refused.accept(problem);
        } finally {
            if (waiting) {
                request.demand(this);
            } else {
                room.release(bytes.size());
            }
        }
    }

    private boolean readWhatHasCome() {
        requireWithinLimit(request.getLength());
        for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
            if (Content.Chunk.isFailure(chunk)) {
                throw Code.MALFORMED.because("http.cut");
            }
            byte[] more = BufferUtil.toArray(chunk.getByteBuffer());
            boolean last = chunk.isLast();
            chunk.release();
            requireWithinLimit((long) bytes.size() + more.length);
            if (!room.tryAcquire(more.length)) {
                throw Code.UNAVAILABLE.because("server.busy");
            }
            bytes.writeBytes(more);
            if (last) {
                return true;
            }
        }
        return false;
    }

    private void requireWithinLimit(long size) {
        if (limit.isExceededBy(size)) {
            throw Code.LARGE.because("http.large", limit.notice());
        }
    }
}
