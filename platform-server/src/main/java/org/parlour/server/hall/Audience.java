package org.parlour.server.hall;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.parlour.server.store.News;

/** Who listens to which match on this server. A listener does not keep its match in memory. */
final class Audience {
    private final Map<String, List<Consumer<News>>> listeners = new ConcurrentHashMap<>();

    void add(String id, Consumer<News> listener) {
        listeners.merge(
                id,
                List.of(listener),
                (old, one) -> Stream.concat(old.stream(), one.stream()).toList());
    }

    void remove(String id, Consumer<News> listener) {
        listeners.computeIfPresent(id, (key, old) -> {
            List<Consumer<News>> rest = new ArrayList<>(old);
            rest.remove(listener);
            return rest.isEmpty() ? null : rest;
        });
    }

    /** The same news may come twice, or late. */
    void tell(News news) {
        listeners.getOrDefault(news.id(), List.of()).forEach(listener -> listener.accept(news));
    }

    boolean isWatching(String id) {
        return listeners.containsKey(id);
    }

    List<String> watched() {
        return List.copyOf(listeners.keySet());
    }
}
