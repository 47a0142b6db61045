package org.parlour.server.hall;

import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.parlour.api.Seat;
import org.parlour.server.rules.Ask;
import org.parlour.server.store.Row;

/** A decision's id says which match, which seat and after which step. So every server gives the same, and none is stored. */
final class DecisionIds {
    private static final Pattern STEP = Pattern.compile("\\d{1,9}");
    private static final int MATCH_LETTERS = 6;

    private DecisionIds() {}

    static String id(Row row, Ask ask) {
        return prefix(row, ask.seat()) + ask.step();
    }

    /** After how many steps the question was put, if the id is one of that seat's. */
    static OptionalInt step(Row row, Seat seat, String id) {
        String prefix = prefix(row, seat);
        String step = id.startsWith(prefix) ? id.substring(prefix.length()) : "";
        return STEP.matcher(step).matches() ? OptionalInt.of(Integer.parseInt(step)) : OptionalInt.empty();
    }

    private static String prefix(Row row, Seat seat) {
        return row.id().substring(0, MATCH_LETTERS) + "." + seat.index() + ".";
    }
}
