package org.parlour.examples.connectfour;

import java.util.List;
import java.util.stream.IntStream;
import org.parlour.api.Move;

/** A disc dropped into a column, which is counted from 0 and written from 1. */
record Drop(int column) implements Move {
    /** The moves for every set of open columns, made once so that a playout allocates nothing. */
    private static final List<List<Drop>> BY_OPEN_COLUMNS = IntStream.range(0, 1 << Discs.COLUMNS)
            .mapToObj(open -> IntStream.range(0, Discs.COLUMNS)
                    .filter(column -> (open & (1 << column)) != 0)
                    .mapToObj(Drop::new)
                    .toList())
            .toList();

    /** The drops into the columns whose bits are set. */
    static List<Drop> into(int openColumns) {
        return BY_OPEN_COLUMNS.get(openColumns);
    }

    @Override
    public String text() {
        return Integer.toString(column + 1);
    }
}
