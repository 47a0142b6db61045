package org.parlour.server.http;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.parlour.engine.input.Limit;

/**
 * What answers one method at one path.
 *
 * @param path a URI template, where <code>{name}</code> stands for one segment
 * @param body the most bytes that it reads
 */
record Route(String method, String path, Limit body, Action action) {
    /** Runs on a thread that serves many connections, so it must not block. */
    interface Action {
        CompletableFuture<Reply> on(Call call);
    }

    /** An action that may block, and so runs on a thread of the pool. */
    static Action blocking(Function<Call, Reply> work) {
        return call -> call.elsewhere(() -> work.apply(call));
    }

    static Route get(String path, Action action) {
        return new Route("GET", path, Limit.BODY, action);
    }

    static Route post(String path, Action action) {
        return post(path, Limit.BODY, action);
    }

    static Route post(String path, Limit body, Action action) {
        return new Route("POST", path, body, action);
    }

    boolean isUpload() {
        return !body.equals(Limit.BODY);
    }
}
