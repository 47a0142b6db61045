package org.parlour.api.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.parlour.api.Cell;

/** A board of square cells. Row 0 is at the bottom. */
public final class Grid extends Part {
    private enum Style {
        PLAIN,
        CHEQUERED,
        TRACK
    }

    private final Map<Cell, Spot> spots;
    private final Style style;
    private final List<Link> links;
    private final List<String> columnNames;
    private final List<String> rowNames;

    private Grid(
            String id,
            Map<Cell, Spot> spots,
            Style style,
            List<Link> links,
            List<String> columnNames,
            List<String> rowNames) {
        super(id);
        this.spots = Collections.unmodifiableMap(spots);
        this.style = style;
        this.links = List.copyOf(links);
        this.columnNames = List.copyOf(columnNames);
        this.rowNames = List.copyOf(rowNames);
    }

    /** A full board, with its edges lettered and numbered as its cells are written, unless {@link #edges} differ. */
    public static Grid of(String id, int columns, int rows, Function<Cell, Spot> spotAt) {
        Map<Cell, Spot> spots = new LinkedHashMap<>();
        Cell.grid(columns, rows).forEach(cell -> spots.put(cell, spotAt.apply(cell)));
        List<String> letters =
                names(columns, column -> new Cell(column, 0).text().replace("1", ""));
        return new Grid(id, spots, Style.PLAIN, List.of(), letters, names(rows, row -> Integer.toString(row + 1)));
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
        return new Grid(id, spots, Style.TRACK, List.of(), List.of(), List.of());
    }

    /** Sets what is written along the edges: columns from the left, rows from the bottom. Either list may be empty. */
    public Grid edges(List<String> columnNames, List<String> rowNames) {
        return new Grid(id(), spots, style, links, columnNames, rowNames);
    }

    /** Sets the links between cells. */
    public Grid links(List<Link> links) {
        return new Grid(id(), spots, style, links, columnNames, rowNames);
    }

    /** This board with light and dark squares, a dark one at the bottom left. */
    public Grid chequered() {
        return new Grid(id(), spots, Style.CHEQUERED, links, columnNames, rowNames);
    }

    /** Whether it has light and dark squares. */
    public boolean isChequered() {
        return style == Style.CHEQUERED;
    }

    /**
     * This board as it looks from the other side of the table. Its edges' names, its links and its tokens' paths turn
     * with it, so call this last.
     */
    public Grid turned() {
        Cell far = new Cell(columns() - 1, rows() - 1);
        UnaryOperator<Cell> turn = cell -> new Cell(far.column() - cell.column(), far.row() - cell.row());
        Map<Cell, Spot> turned = new LinkedHashMap<>();
        spots.forEach((cell, spot) -> turned.put(
                turn.apply(cell),
                spot.mapTokens(token ->
                        token.via(List.of(token.via().stream().map(turn).toArray(Cell[]::new))))));
        List<Link> ways = new ArrayList<>(links);
        ways.replaceAll(link -> new Link(link.style(), turn.apply(link.from()), turn.apply(link.to())));
        return new Grid(id(), turned, style, ways, reversed(columnNames), reversed(rowNames));
    }

    private static List<String> reversed(List<String> names) {
        return names(names.size(), index -> names.get(names.size() - 1 - index));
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
        return style == Style.TRACK;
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
        return List.of(List.copyOf(spots.entrySet()), style, links, columnNames, rowNames);
    }
}
