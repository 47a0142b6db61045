package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jline.utils.AttributedString;

/** Lines up rows of equally many cells. */
public final class Columns {
    private Columns() {}

    public static List<AttributedString> of(List<List<AttributedString>> rows) {
        return of(rows, 2, column -> false);
    }

    /** A column with nothing in it takes no room. */
    public static List<AttributedString> of(List<List<AttributedString>> rows, int gap, IntPredicate toTheRight) {
        List<Integer> widths = new ArrayList<>();
        for (int column = 0; !rows.isEmpty() && column < rows.get(0).size(); column++) {
            int index = column;
            widths.add(Lines.width(rows.stream().map(row -> row.get(index)).toList()));
        }
        List<AttributedString> lines = new ArrayList<>();
        for (List<AttributedString> row : rows) {
            List<AttributedString> cells = new ArrayList<>();
            for (int column = 0; column < row.size(); column++) {
                int width = widths.get(column);
                cells.add(
                        toTheRight.test(column)
                                ? Lines.right(row.get(column), width)
                                : Lines.left(row.get(column), width));
            }
            lines.add(Lines.trim(Lines.join(" ".repeat(gap), cells)));
        }
        return lines;
    }
}
