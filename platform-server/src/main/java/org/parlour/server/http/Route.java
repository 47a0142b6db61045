package org.parlour.server.http;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.jetty.util.URIUtil;
import org.parlour.engine.input.Limit;

/**
 * What answers one method at one path.
 *
 * @param segments the path between its slashes, where <code>{name}</code> stands for anything
 * @param body the most bytes that it reads
 */
record Route(String method, List<String> segments, Limit body, Action action) {
    /** Runs on a thread that serves many connections, so it must not block. */
    interface Action {
        CompletableFuture<Reply> on(Call call);
    }

    /** An action that may block, and so runs on a thread of the pool. */
    static Action blocking(Function<Call, Reply> work) {
        return call -> call.elsewhere(() -> work.apply(call));
    }

    static Route get(String path, Action action) {
        return new Route("GET", split(path), Limit.BODY, action);
    }

    static Route post(String path, Action action) {
        return post(path, Limit.BODY, action);
    }

    static Route post(String path, Limit body, Action action) {
        return new Route("POST", split(path), body, action);
    }

    static List<String> split(String path) {
        return List.of(path.split("/", -1));
    }

    String path() {
        return String.join("/", segments);
    }

    boolean isUpload() {
        return !body.equals(Limit.BODY);
    }

    /** The decoded value of each <code>{name}</code>, if the path, still encoded, is this route's. */
    Optional<List<String>> match(List<String> path) {
        if (path.size() != segments.size()) {
            return Optional.empty();
        }
        List<String> parts = new ArrayList<>();
        for (int index = 0; index < path.size(); index++) {
            String segment = path.get(index);
            if (segments.get(index).startsWith("{") && !segment.contains(";")) {
                parts.add(URIUtil.decodePath(segment));
            } else if (!segments.get(index).equals(segment)) {
                return Optional.empty();
            }
        }
        return Optional.of(parts);
    }
}
