package org.parlour.server.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.Event;
import org.parlour.engine.Match;
import org.parlour.engine.coordinator.TableLog;
import org.parlour.engine.text.Words;
import org.parlour.table.json.ViewJson;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A page of the log as JSON. It is whole steps, so that the last event's step is where the next page begins. */
final class EventPage {
    private static final int LATEST_STEPS = 20;
    private static final int PAGE_EVENTS = 200;
    private static final int TABLE_LINES = 20;

    private final Match match;
    private final Seats viewer;
    private final Words words;

    EventPage(Match match, Seats viewer, Words words) {
        this.match = match;
        this.viewer = viewer;
        this.words = words;
    }

    /**
     * Adds {@code events} and {@code more}. The table's lines of step {@code since} are sent again, since they may have
     * come after the client last asked.
     */
    void addTo(ObjectNode json, OptionalInt since, List<TableLog.Line> tableLog) {
        int steps = match.steps().size();
        int from = Math.max(-1, since.orElse(steps - LATEST_STEPS));
        List<Event> events = new ArrayList<>();
        int upTo = from;
        for (; upTo < steps && events.size() < PAGE_EVENTS; upTo += LATEST_STEPS) {
            events.addAll(match.events(viewer, upTo, upTo + LATEST_STEPS));
        }
        int end = upTo < steps ? upTo : steps + 1;
        List<ObjectNode> page = new ArrayList<>();
        events.forEach(event -> page.add(line(event.step(), event.text())));
        List<TableLog.Line> lines = new ArrayList<>(tableLog);
        lines.removeIf(line -> line.step() < from || line.step() >= end);
        // Any number of them can pile up at one step, as take-backs do.
        int older = Math.max(0, lines.size() - Math.max(TABLE_LINES, events.size()));
        for (TableLog.Line line : lines.subList(older, lines.size())) {
            page.add(line(line.step(), line.text()).put("line", line.number()));
        }
        page.sort(Comparator.comparingInt(line -> line.path("step").intValue()));
        json.put("more", upTo < steps).putArray("events").addAll(page);
    }

    /** What the viewer's log says of the steps with these numbers. */
    Stream<String> linesOf(List<Integer> steps) {
        return steps.stream()
                .flatMap(step -> match.events(viewer, step - 1, step).stream())
                .map(event -> words.say(event.text()));
    }

    private ObjectNode line(int step, Text told) {
        Text text = words.choose(told);
        ObjectNode line =
                JsonNodeFactory.instance.objectNode().put("step", step).put("key", text.key());
        addArgs(text.args(), line.putArray("args"));
        return line.put("text", words.say(text));
    }

    private void addArgs(List<?> args, ArrayNode json) {
        for (Object arg : args) {
            if (arg instanceof List<?> items) {
                addArgs(items, json.addArray());
            } else if (arg instanceof Number || arg instanceof Boolean) {
                json.add(ViewJson.of(arg, words));
            } else {
                json.add(words.say(Text.plain(arg)));
            }
        }
    }
}
