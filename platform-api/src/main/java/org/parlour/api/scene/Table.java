package org.parlour.api.scene;

import java.util.ArrayList;
import java.util.List;

/** Figures in rows and columns, such as a market. The first row heads the columns, and the first column the rows. */
public final class Table extends Part {
    private final List<List<Spot>> rows;

    private Table(String id, List<List<Spot>> rows) {
        super(id);
        this.rows = List.copyOf(rows);
    }

    /** A table with only its headings. */
    public static Table of(String id, List<Spot> headings) {
        return new Table(id, List.of(List.copyOf(headings)));
    }

    /** This table with one more row, which has a spot under each heading. */
    public Table row(List<Spot> spots) {
        if (spots.size() != rows.get(0).size()) {
            throw new IllegalArgumentException(
                    "Table " + id() + " has " + rows.get(0).size() + " columns, not " + spots.size());
        }
        List<List<Spot>> all = new ArrayList<>(rows);
        all.add(List.copyOf(spots));
        return new Table(id(), all);
    }

    /** The headings, and then the other rows from the top. */
    public List<List<Spot>> rows() {
        return rows;
    }

    @Override
    public List<Element<?>> elements() {
        List<Spot> spots = new ArrayList<>();
        rows.forEach(spots::addAll);
        return Spot.withTokens(spots);
    }

    @Override
    List<Object> content() {
        return List.of(rows);
    }
}
