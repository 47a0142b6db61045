package org.parlour.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** All that a match has told, and who may hear which version of it. */
final class Log {
    record Line(int step, Seats audience, Text secret, Text others) {
        Optional<Event> heardBy(Seats viewer) {
            Text text = viewer.overlaps(audience) ? secret : others;
            return text.equals(Text.NONE) ? Optional.empty() : Optional.of(new Event(step, text));
        }
    }

    private record Listener(Seats viewer, Consumer<Event> action) {}

    private final List<Line> lines = new ArrayList<>();
    private final List<Listener> listeners = new ArrayList<>();

    void listen(Seats viewer, Consumer<Event> action) {
        listeners.add(new Listener(viewer, action));
    }

    void add(List<Line> told) {
        lines.addAll(told);
        for (Line line : told) {
            listeners.forEach(listener -> line.heardBy(listener.viewer).ifPresent(listener.action));
        }
    }

    void forgetAfter(int step) {
        lines.subList(firstAfter(step), lines.size()).clear();
    }

    List<Event> events(Seats viewer, int after, int upTo) {
        List<Event> events = new ArrayList<>();
        for (int index = firstAfter(after); index < lines.size() && lines.get(index).step <= upTo; index++) {
            lines.get(index).heardBy(viewer).ifPresent(events::add);
        }
        return Collections.unmodifiableList(events);
    }

    private int firstAfter(int step) {
        Line probe = new Line(step, Seats.NONE, Text.NONE, Text.NONE);
        return -1 - Collections.binarySearch(lines, probe, (line, wanted) -> line.step <= wanted.step ? -1 : 1);
    }
}
