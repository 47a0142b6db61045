package org.parlour.server.http;

import java.io.ByteArrayOutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.parlour.engine.input.Limit;
import org.parlour.server.problem.Code;

/** Reads a request's body, holding no thread while the sender is slow, and no more memory than there is room for. */
final class Body {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Request request;
    private final Limit limit;
    private final Semaphore room;
    private final CompletableFuture<byte[]> whole = new CompletableFuture<>();

    private Body(Request request, Limit limit, Semaphore room) {
        this.request = request;
        this.limit = limit;
        this.room = room;
    }

    /** The semaphore counts the bytes that all bodies of this kind may hold until they have been answered. */
    static CompletableFuture<Reply> read(
            Request request, Limit limit, Semaphore room, Function<byte[], CompletableFuture<Reply>> answer) {
        Body body = new Body(request, limit, room);
        body.readOn();
        return body.whole.thenCompose(answer).whenComplete((reply, failure) -> room.release(body.bytes.size()));
    }

    private void readOn() {
        try {
            if (readWhatHasCome()) {
                whole.complete(bytes.toByteArray());
            } else {
                request.demand(this::readOn);
            }
        } catch (RuntimeException e) {
            whole.completeExceptionally(e);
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
