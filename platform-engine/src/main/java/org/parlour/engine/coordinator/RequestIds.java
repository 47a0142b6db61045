package org.parlour.engine.coordinator;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The ids of each player's latest requests, by which a repeat is known. */
final class RequestIds {
    private static final int KEPT = 256;

    private final Map<String, Set<String>> byPlayer = new HashMap<>();

    boolean contains(Entry.Requested request) {
        return byPlayer.getOrDefault(request.player(), Set.of()).contains(request.id());
    }

    void add(Entry.Requested request) {
        Set<String> ids = byPlayer.computeIfAbsent(request.player(), any -> new LinkedHashSet<>());
        ids.add(request.id());
        if (ids.size() > KEPT) {
            ids.remove(ids.iterator().next());
        }
    }
}
