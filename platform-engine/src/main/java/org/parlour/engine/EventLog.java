package org.parlour.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.engine.step.LogLine;

/** All that a match has told, and who may hear which version of it. */
final class EventLog {
    private record Listener(Seats viewer, Consumer<Event> action) {}

    /** The lines of each step, from the setup's. */
    private final List<List<LogLine>> steps = new ArrayList<>();

    private final List<Listener> listeners = new CopyOnWriteArrayList<>();

    private boolean muted;

    Runnable listen(Seats viewer, Consumer<Event> action) {
        Listener listener = new Listener(viewer, action);
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    void add(List<LogLine> told) {
        int step = steps.size();
        steps.add(told);
        if (!muted) {
            listeners.forEach(listener -> tell(step, listener.viewer, listener.action));
        }
    }

    /** Listeners do not hear what is added meanwhile. */
    void unheard(Runnable adding) {
        muted = true;
        try {
            adding.run();
        } finally {
            muted = false;
        }
    }

    void forgetAfter(int step) {
        steps.subList(step + 1, steps.size()).clear();
    }

    List<Event> events(Seats viewer, int after, int upTo) {
        List<Event> events = new ArrayList<>();
        int last = Math.min(upTo, steps.size() - 1);
        for (int step = Math.max(-1, Math.min(after, last)) + 1; step <= last; step++) {
            tell(step, viewer, events::add);
        }
        return Collections.unmodifiableList(events);
    }

    private void tell(int step, Seats viewer, Consumer<Event> action) {
        for (LogLine line : steps.get(step)) {
            line.heardBy(viewer).ifPresent(text -> action.accept(new Event(step, text)));
        }
    }

    /** It may be asked later, on any thread. */
    Supplier<List<Text>> heardSoFar(Seat seat) {
        List<List<LogLine>> told = List.copyOf(steps);
        return () -> LogLine.heardBy(seat, told.stream().flatMap(List::stream));
    }
}
