package org.parlour.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.parlour.engine.coordinator.Occupant;
import org.parlour.engine.coordinator.Pace;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;

/** The choices for a new table, local or remote. Seats are filled in the order in which they are named. */
public final class TableSetup {
    final List<Occupant> seats = new ArrayList<>();
    final Map<String, String> options = new LinkedHashMap<>();
    Pace pace = Pace.UNTIMED.withAuto(true);
    Locale language = Locale.getDefault(Locale.Category.DISPLAY);

    /** With nobody seated, no timer or clock, and the system's language. */
    public TableSetup() {}

    /** Seats a person who is at this screen. */
    public TableSetup person(String name) {
        seats.add(new Occupant(name, null, null));
        return this;
    }

    /** Seats a kind of bot, such as {@code normal}. */
    public TableSetup bot(String kind) {
        seats.add(new Occupant(null, Spelling.tidyBot(kind), null));
        return this;
    }

    /** Keeps a seat for whoever comes with the {@linkplain Snapshot#invitation invitation}. Only a server has those. */
    public TableSetup guest() {
        seats.add(Occupant.NOBODY);
        return this;
    }

    /** Chooses one of the game's options. */
    public TableSetup option(String key, String value) {
        options.put(key, value);
        return this;
    }

    /** Limits each decision, or throws an {@link InputException} if that is out of range. */
    public TableSetup timer(long seconds) {
        pace = pace.withTimer(seconds);
        return this;
    }

    /** Gives each person so many seconds for the match, and more for each move, or throws an {@link InputException}. */
    public TableSetup clock(long seconds, long increment) {
        pace = pace.withClock(seconds, increment);
        return this;
    }

    /** Says whether a person's only move is played for them after a pause. It is, unless this says otherwise. */
    public TableSetup automaticMoves(boolean on) {
        pace = pace.withAuto(on);
        return this;
    }

    /** Chooses the language of all that the table says. */
    public TableSetup language(Locale chosen) {
        language = chosen;
        return this;
    }
}
