package org.parlour.api.scene;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.parlour.api.Cell;

/** A board of square cells. Row 0 is at the bottom. */
public final class Grid extends Part {
    private final Map<Cell, Spot> spots;
    private final boolean track;
    private final List<Link> links;
    private final List<String> columnNames;
    private final List<String> rowNames;

    private Grid(
            String id,
            Map<Cell, Spot> spots,
            boolean track,
            List<Link> links,
            List<String> columnNames,
            List<String> rowNames) {
        super(id);
        this.spots = Collections.unmodifiableMap(spots);
        this.track = track;
        this.links = List.copyOf(links);
        this.columnNames = List.copyOf(columnNames);
        this.rowNames = List.copyOf(rowNames);
    }

    /** A full board, with its edges lettered and numbered as its cells are written, unless {@link #edges} differ. */
    public static Grid of(String id, int columns, int rows, Function<Cell, Spot> spotAt) {
        Map<Cell, Spot> spots = new LinkedHashMap<>();
        Cell.grid(columns, rows).forEach(cell -> spots.put(cell, spotAt.apply(cell)));
        List<String> letters = names(columns, column -> String.valueOf((char) ('A' + column)));
        return new Grid(id, spots, false, List.of(), letters, names(rows, row -> Integer.toString(row + 1)));
    }

    private static List<String> names(int count, IntFunction<String> name) {
        return List.of(IntStream.range(0, count).mapToObj(name).toArray(String[]::new));
    }

    /** A track that winds through the cells in order. The function is given each place on it, from 0. */
    public static Grid track(String id, List<Cell> cells, IntFunction<Spot> spotAt) {
        Map<Cell, Spot> spots = new LinkedHashMap<>();
        for (int place = 0; place < cells.size(); place++) {
            spots.put(cells.get(place), spotAt.apply(place));
        }
        return new Grid(id, spots, true, List.of(), List.of(), List.of());
    }

    /** Sets what is written along the edges: columns from the left, rows from the bottom. Either list may be empty. */
    public Grid edges(List<String> columnNames, List<String> rowNames) {
        return new Grid(id(), spots, track, links, columnNames, rowNames);
    }

    /** Sets the links between cells. */
    public Grid links(List<Link> links) {
        return new Grid(id(), spots, track, links, columnNames, rowNames);
    }

    /** The links between cells. */
    public List<Link> links() {
        return links;
    }

    /** The spots, in order along a track or row by row. A cell that a track misses has none. */
    public Map<Cell, Spot> spots() {
        return spots;
    }

    /** Whether the spots form a track. */
    public boolean isTrack() {
        return track;
    }

    /** How many cells wide it is. */
    public int columns() {
        return 1 + spots.keySet().stream().mapToInt(Cell::column).max().orElse(-1);
    }

    /** How many cells high it is. */
    public int rows() {
        return 1 + spots.keySet().stream().mapToInt(Cell::row).max().orElse(-1);
    }

    /** The names of the columns from the left, or none. */
    public List<String> columnNames() {
        return columnNames;
    }

    /** The names of the rows from the bottom, or none. */
    public List<String> rowNames() {
        return rowNames;
    }

    @Override
    public List<Element<?>> elements() {
        return Spot.withTokens(spots.values());
    }

    @Override
    List<Object> content() {
        return List.of(List.copyOf(spots.entrySet()), track, links, columnNames, rowNames);
    }
}
