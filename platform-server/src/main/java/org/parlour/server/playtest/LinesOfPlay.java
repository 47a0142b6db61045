package org.parlour.server.playtest;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;

/** Every line of play that an author has not dropped. One is current. Playing on from its middle begins another. */
final class LinesOfPlay {
    /**
     * One line.
     *
     * @param options those that the author chose, so that the others follow the source's defaults
     * @param record none until it has been dealt
     */
    record Line(
            int number,
            int players,
            Map<String, String> options,
            @Nullable MatchRecord record) {
        List<Step> steps() {
            return record == null ? List.of() : record.steps();
        }
    }

    private final List<Line> lines;
    private Line current;

    LinesOfPlay() {
        current = new Line(1, 2, Map.of(), null);
        lines = new ArrayList<>(List.of(current));
    }

    LinesOfPlay(LinesOfPlay other) {
        lines = new ArrayList<>(other.lines);
        current = other.current;
    }

    Line current() {
        return current;
    }

    List<Line> all() {
        return List.copyOf(lines);
    }

    /** The current line stays, unless nothing was played in it. */
    void begin(int players, Map<String, String> options, @Nullable MatchRecord record) {
        int number = lines.get(lines.size() - 1).number() + 1;
        if (current.steps().isEmpty()) {
            lines.remove(current);
        }
        current = new Line(number, players, options, record);
        lines.add(current);
    }

    /** Takes in where the match now stands: along the current line, past its end, or off it. */
    void follow(MatchRecord played) {
        MatchRecord before = current.record();
        if (before != null && startsWith(before, played)) {
            return;
        }
        if (before == null || startsWith(played, before)) {
            Line longer = new Line(current.number(), played.players().size(), current.options(), played);
            lines.set(lines.indexOf(current), longer);
            current = longer;
        } else {
            begin(played.players().size(), current.options(), played);
        }
    }

    void open(int number) {
        current = lines.stream()
                .filter(line -> line.number() == number)
                .findFirst()
                .orElse(current);
    }

    /** The only line cannot be dropped. */
    void drop(int number) {
        if (lines.size() > 1 && lines.removeIf(line -> line.number() == number) && current.number() == number) {
            current = lines.get(lines.size() - 1);
        }
    }

    private static boolean startsWith(MatchRecord whole, MatchRecord start) {
        int count = start.steps().size();
        return whole.players().equals(start.players())
                && whole.chance().equals(start.chance())
                && whole.steps().size() >= count
                && whole.steps().subList(0, count).equals(start.steps());
    }
}
