package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.parlour.api.Text;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Table;

/** Draws a table, with its figures to the right. */
final class TablePainter {
    private static final int WIDEST_CELL = 24;
    private static final int WIDEST_TIGHT_CELL = 10;

    private TablePainter() {}

    static List<Rendering> renderings(Table table, ElementFormatter formatter) {
        return List.of(
                new Rendering(draw(table, formatter, 2, false), 0),
                new Rendering(draw(table, formatter, 1, false), 1),
                new Rendering(draw(table, formatter, 1, true), 9));
    }

    private static List<AttributedString> draw(Table table, ElementFormatter formatter, int gap, boolean tight) {
        List<List<AttributedString>> rows = table.rows().stream()
                .map(row ->
                        row.stream().map(spot -> cell(spot, formatter, tight)).toList())
                .toList();
        List<AttributedString> lines = new ArrayList<>(Columns.of(rows, gap, column -> column > 0));
        lines.set(0, Lines.restyle(Lines.left(lines.get(0), Lines.width(lines)), AttributedStyle::underline));
        return lines;
    }

    private static AttributedString cell(Spot spot, ElementFormatter formatter, boolean tight) {
        boolean symbolAlone = tight && !spot.symbol().equals(Text.NONE);
        AttributedString words = Lines.concat(
                Lines.clip(
                        formatter.caption(symbolAlone ? spot.label(Text.NONE) : spot),
                        tight ? WIDEST_TIGHT_CELL : WIDEST_CELL),
                Lines.of(spot.emphasis() == Emphasis.MARKED ? "*" : "", Styles.of(spot)));
        return Lines.spaced(formatter.tokens(spot.tokens()), words);
    }
}
