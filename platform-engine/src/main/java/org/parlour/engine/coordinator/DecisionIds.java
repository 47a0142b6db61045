package org.parlour.engine.coordinator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.parlour.api.Seat;

/**
 * The ids of the questions put to seats. Every host works out the same from the journal, so none is stored.
 *
 * <p>An id is {@code SEAT.SERIAL[.TAKE_BACKS][-CHANGES]}. The serial is that of the step after which the seat was asked.
 * Unlike a step's number it stays the same when an earlier pick is withdrawn.
 */
final class DecisionIds {
    private static final Pattern ID = Pattern.compile("\\d+\\.(\\d{1,9})(?:[.-]\\d+){0,2}");

    private record Question(int seat, int serial) {}

    /** One for the setup, and one for each step that stands, rising. */
    private final List<Integer> serials = new ArrayList<>(List.of(0));

    private final Map<Question, Integer> changes = new HashMap<>();
    private int latest;
    private int takeBacks;

    /** Takes in the journal's next entry, if it changes the steps. */
    void apply(Entry entry) {
        if (entry instanceof Entry.Played) {
            serials.add(++latest);
        } else if (entry instanceof Entry.Rewound rewound) {
            serials.subList(rewound.steps() + 1, serials.size()).clear();
            latest = serials.get(rewound.steps());
            changes.clear();
            takeBacks++;
        } else if (entry instanceof Entry.Withdrawn pick) {
            changes.merge(new Question(pick.seat(), serials.get(pick.asked())), 1, Integer::sum);
            serials.remove(pick.index() + 1);
        }
    }

    /** Of the question that was put to the seat after so many steps. */
    String id(Seat seat, int asked) {
        int changed = changes(seat, asked);
        return seat.index() + "." + serials.get(asked) + (takeBacks == 0 ? "" : "." + takeBacks)
                + (changed == 0 ? "" : "-" + changed);
    }

    /** After how many steps the seat's question with this id was put, unless a take-back or a change has voided it. */
    OptionalInt askedAt(Seat seat, String id) {
        Matcher parts = ID.matcher(id);
        int asked = parts.matches() ? Collections.binarySearch(serials, Integer.parseInt(parts.group(1))) : -1;
        return asked >= 0 && id.equals(id(seat, asked)) ? OptionalInt.of(asked) : OptionalInt.empty();
    }

    /** How often the seat has withdrawn its answer to that question. */
    int changes(Seat seat, int asked) {
        return changes.getOrDefault(new Question(seat.index(), serials.get(asked)), 0);
    }
}
