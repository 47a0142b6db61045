package org.parlour.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.parlour.api.Text;
import org.parlour.engine.Event;
import tools.jackson.databind.JsonNode;

/** A match's log, put together from the pages that a server sends. */
final class RemoteLog {
    private final List<Event> events = new ArrayList<>();

    /** The numbers of the lines that come with no step. Those are sent more than once. */
    private final Set<Integer> tableLines = new HashSet<>();

    private int since = -1;
    private int rewinds;

    /** Asks for what it lacks. */
    String query() {
        return "?since=" + since;
    }

    /** Takes the answer to that, and says whether the log is now whole. */
    boolean add(JsonNode match) {
        int step = match.path("step").asInt(0);
        // After a failover, a server may have fewer steps than it had.
        boolean wentBack = since >= 0 && (match.path("rewinds").asInt(0) != rewinds || step < since);
        rewinds = match.path("rewinds").asInt(0);
        if (wentBack) {
            events.clear();
            tableLines.clear();
            since = -1;
            return false;
        }
        for (JsonNode line : match.path("events")) {
            since = line.path("step").asInt();
            if (!line.has("line") || tableLines.add(line.path("line").asInt())) {
                events.add(new Event(since, Text.plain(line.path("text").asString())));
            }
        }
        boolean whole = !match.path("more").asBoolean(false);
        // With no view the match is waiting or suspended, and its lines are still to come.
        since = whole && match.hasNonNull("view") ? step : since;
        return whole;
    }

    List<Event> events() {
        return List.copyOf(events);
    }
}
