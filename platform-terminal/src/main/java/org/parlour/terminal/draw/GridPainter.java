package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.parlour.api.Cell;
import org.parlour.api.scene.Grid;

/** Draws a board. A track has walls only where it does not lead on, so that its way can be seen. */
final class GridPainter {
    /** By the arms that meet: 1 up, 2 down, 4 left and 8 right. */
    private static final String JOINTS = " │││─╯╮┤─╰╭├─┴┬┼";

    private static final int PAWN_WIDTH = 2;

    /** Cells that are not spaced touch, with no column between them for a wall. */
    private record Size(int width, boolean spaced, int loss) {}

    private final Grid grid;
    private final int columns;
    private final int rows;
    private final Map<Cell, SpotPainter> painters = new HashMap<>();
    private final Map<Cell, Integer> places = new HashMap<>();

    private GridPainter(Grid grid, ElementFormatter formatter) {
        this.grid = grid;
        this.columns = grid.columns();
        this.rows = grid.rows();
        grid.spots().forEach((cell, spot) -> {
            painters.put(cell, new SpotPainter(spot, formatter));
            places.put(cell, places.size());
        });
    }

    static List<Rendering> renderings(Grid grid, ElementFormatter formatter) {
        GridPainter painter = new GridPainter(grid, formatter);
        List<Rendering> renderings = new ArrayList<>();
        for (Size size : grid.isTrack() ? painter.trackSizes() : painter.boardSizes()) {
            if (size.spaced) {
                renderings.add(new Rendering(painter.draw(size, true), size.loss));
            }
            renderings.add(new Rendering(painter.draw(size, false), size.loss + (grid.isTrack() ? 10 : 3)));
        }
        return renderings;
    }

    private List<Size> trackSizes() {
        int full = widest(SpotPainter::fullWidth);
        return List.of(
                new Size(Math.max(full, PAWN_WIDTH) + PAWN_WIDTH, true, 0),
                new Size(Math.max(full, 3 + PAWN_WIDTH), true, 1),
                new Size(Math.max(widest(SpotPainter::closeWidth), 2 + PAWN_WIDTH), true, 3),
                new Size(Math.max(widest(SpotPainter::leastWidth), PAWN_WIDTH), true, 30));
    }

    private List<Size> boardSizes() {
        int edge = Math.max(
                1, Lines.width(grid.columnNames().stream().map(Lines::of).toList()));
        int full = Math.max(widest(SpotPainter::fullWidth), edge);
        int least = Math.max(widest(SpotPainter::leastWidth), edge);
        return List.of(
                new Size(Math.max(full + 2, 3), true, 0),
                new Size(Math.max(full, 3), true, 1),
                new Size(Math.max(least, edge + 1), false, 3),
                new Size(Math.max(widest(SpotPainter::bareWidth), edge), true, 20));
    }

    private int widest(ToIntFunction<SpotPainter> width) {
        return painters.values().stream().mapToInt(width).max().orElse(0);
    }

    private List<AttributedString> draw(Size size, boolean ruled) {
        int margin = Lines.width(grid.rowNames().stream().map(Lines::of).toList());
        List<AttributedString> lines = new ArrayList<>();
        for (int row = rows - 1; row >= -1; row--) {
            if (ruled) {
                lines.add(Lines.concat(Lines.blank(margin), ruleAbove(row, size.width)));
            }
            if (row >= 0) {
                lines.add(Lines.concat(Lines.right(name(grid.rowNames(), row), margin), row(row, size, ruled)));
            }
        }
        if (!grid.columnNames().isEmpty()) {
            AttributedStringBuilder edge = new AttributedStringBuilder().append(Lines.blank(margin));
            for (int column = 0; column < columns; column++) {
                edge.append(size.spaced || column == 0 ? " " : "")
                        .append(Lines.centre(name(grid.columnNames(), column), size.width));
            }
            lines.add(edge.toAttributedString());
        }
        return lines;
    }

    private static AttributedString name(List<String> names, int index) {
        return Lines.of(index < names.size() ? names.get(index) : "", Styles.TYPED);
    }

    private AttributedString row(int row, Size size, boolean ruled) {
        boolean walled = ruled || grid.isTrack();
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (int column = 0; column < columns; column++) {
            String gap = size.spaced || column == 0 ? " " : "";
            AttributedString wall = Lines.of(walled && wallLeftOf(column, row) ? "│" : gap, Styles.FAINT);
            AttributedString face = Lines.concat(wall, face(new Cell(column, row), size));
            // With no line to spare for a rule, underlining parts the lanes of a track.
            boolean underlined = !ruled && grid.isTrack() && wallAbove(column, row - 1);
            line.append(underlined ? Lines.restyle(face, AttributedStyle::underline) : face);
        }
        return line.append(walled && wallLeftOf(columns, row) ? "│" : "", Styles.FAINT)
                .toAttributedString();
    }

    private AttributedString face(Cell cell, Size size) {
        SpotPainter painter = painters.get(cell);
        if (painter == null) {
            return Lines.blank(size.width);
        }
        AttributedString face = grid.isTrack() ? painter.onTrack(size.width) : painter.onBoard(size.width);
        boolean dark = grid.isChequered() && (cell.column() + cell.row()) % 2 == 0;
        return dark ? shaded(face) : face;
    }

    /** An empty dark square differs by its sign, which shows without colour too. */
    private static AttributedString shaded(AttributedString face) {
        return face.toString().strip().equals("·") ? Lines.of("░".repeat(face.length()), Styles.FAINT) : face;
    }

    private AttributedString ruleAbove(int row, int width) {
        StringBuilder rule = new StringBuilder();
        for (int column = 0; column <= columns; column++) {
            int arms = (wallLeftOf(column, row + 1) ? 1 : 0)
                    + (wallLeftOf(column, row) ? 2 : 0)
                    + (wallAbove(column - 1, row) ? 4 : 0)
                    + (wallAbove(column, row) ? 8 : 0);
            rule.append(JOINTS.charAt(arms));
            rule.append((wallAbove(column, row) ? "─" : " ").repeat(column < columns ? width : 0));
        }
        return Lines.of(rule.toString(), Styles.FAINT);
    }

    private boolean wallLeftOf(int column, int row) {
        return wallBetween(new Cell(column - 1, row), new Cell(column, row));
    }

    private boolean wallAbove(int column, int row) {
        return wallBetween(new Cell(column, row), new Cell(column, row + 1));
    }

    private boolean wallBetween(Cell one, Cell other) {
        Integer here = places.get(one);
        Integer there = places.get(other);
        if (here == null || there == null) {
            return here != null || there != null;
        }
        return !grid.isTrack() || Math.abs(here - there) != 1;
    }
}
