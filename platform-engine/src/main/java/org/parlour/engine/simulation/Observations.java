package org.parlour.engine.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.engine.input.Limit;

/** What the rules have tagged and counted in the current game. One is used for game after game. */
final class Observations {
    /** One name's values, by seat. */
    static final class Column {
        final String name;
        final int[] counts;
        final @Nullable String[] tags;
        boolean isCounted;

        Column(String name, int players) {
            this.name = name;
            this.counts = new int[players];
            this.tags = new String[players];
        }
    }

    private final int players;
    private final List<Column> columns = new ArrayList<>();
    private final Map<String, Column> byName = new HashMap<>();

    Observations(int players) {
        this.players = players;
    }

    List<Column> columns() {
        return columns;
    }

    void tag(Seat seat, String name, String value) {
        column(name).tags[seat.index()] = value;
    }

    void count(Seat seat, String name, int amount) {
        Column column = column(name);
        column.counts[seat.index()] += amount;
        column.isCounted = true;
    }

    void clear() {
        if (Limit.TAGS.isExceededBy(columns.size())) {
            columns.clear();
            byName.clear();
        }
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            Arrays.fill(column.counts, 0);
            Arrays.fill(column.tags, null);
            column.isCounted = false;
        }
    }

    List<PlayedGame.Notes> bySeat() {
        List<PlayedGame.Notes> seats = new ArrayList<>();
        for (int seat = 0; seat < players; seat++) {
            Map<String, String> tags = new TreeMap<>();
            Map<String, Integer> counts = new TreeMap<>();
            for (Column column : columns) {
                String tag = column.tags[seat];
                if (tag != null) {
                    tags.put(column.name, tag);
                }
                if (column.isCounted) {
                    counts.put(column.name, column.counts[seat]);
                }
            }
            seats.add(new PlayedGame.Notes(tags, counts));
        }
        return seats;
    }

    private Column column(String name) {
        Column known = byName.get(name);
        return known == null ? add(name) : known;
    }

    private Column add(String name) {
        Column column = new Column(name, players);
        columns.add(column);
        byName.put(name, column);
        return column;
    }
}
