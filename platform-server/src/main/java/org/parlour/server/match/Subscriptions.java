package org.parlour.server.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Who listens to which match on this server. */
final class Subscriptions {
    private final Map<String, List<Subscription>> byMatch = new ConcurrentHashMap<>();

    void add(Subscription subscription) {
        byMatch.merge(
                subscription.matchId,
                List.of(subscription),
                (old, one) ->
                        Stream.concat(old.stream(), one.stream()).distinct().toList());
    }

    void remove(Subscription subscription) {
        byMatch.computeIfPresent(subscription.matchId, (id, old) -> {
            List<Subscription> rest = new ArrayList<>(old);
            rest.remove(subscription);
            return rest.isEmpty() ? null : rest;
        });
    }

    List<Subscription> to(String id) {
        return byMatch.getOrDefault(id, List.of());
    }

    List<String> matchIds() {
        return List.copyOf(byMatch.keySet());
    }
}
