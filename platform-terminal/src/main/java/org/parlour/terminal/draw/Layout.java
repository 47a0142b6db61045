package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jline.utils.AttributedString;

/** Chooses a rendering of each part and packs them, in order and as high as they go, so that the least is lost. */
final class Layout {
    static final int GUTTER = 2;

    private static final int LOSS_OF_SPACING = 2;

    /** Each of the last few lines costs a little, since the log would like to have them. */
    private static final int LINES_WANTED_BACK = 5;

    private static final int LOSS_OF_A_LINE = 100;
    private static final int LOSS_OF_A_COLUMN = 1000;

    /** Bounds the search in a scene of very many parts, which then gets the best layout found so far. */
    private static final int MOST_WORK = 500_000;

    private record Placed(Rendering rendering, int x, int y) {
        boolean isDrawn() {
            return rendering.height() > 0;
        }

        int right() {
            return x + rendering.width();
        }

        int bottom() {
            return y + rendering.height();
        }
    }

    private final List<List<Rendering>> parts;
    private final int columns;
    private final int rows;
    private List<Placed> best = List.of();
    private long leastLoss = Long.MAX_VALUE;
    private long work;

    private Layout(List<List<Rendering>> parts, int columns, int rows) {
        this.parts = parts.stream().map(Layout::worthTrying).toList();
        this.columns = columns;
        this.rows = rows;
    }

    /** The lines, which are no wider than the columns, and more than the rows only if nothing fits. */
    static List<AttributedString> of(List<List<Rendering>> parts, int columns, int rows) {
        return rendering(parts, columns, rows).lines();
    }

    /** The same as one part, with what its own parts lose. */
    static Rendering rendering(List<List<Rendering>> parts, int columns, int rows) {
        Layout layout = new Layout(parts, columns, rows);
        layout.search(new ArrayList<>(), 1, 0);
        layout.work = 0;
        layout.search(new ArrayList<>(), 0, LOSS_OF_SPACING);
        return new Rendering(
                layout.lines(),
                layout.best.stream()
                        .mapToInt(placed -> layout.loss(placed.rendering))
                        .sum());
    }

    /** Those that no other beats in size and loss at once. */
    private static List<Rendering> worthTrying(List<Rendering> renderings) {
        List<Rendering> kept = new ArrayList<>();
        for (Rendering rendering : renderings.stream()
                .sorted(Comparator.comparingInt(Rendering::loss))
                .toList()) {
            if (kept.stream()
                    .noneMatch(
                            better -> better.width() <= rendering.width() && better.height() <= rendering.height())) {
                kept.add(rendering);
            }
        }
        return kept;
    }

    private void search(List<Placed> placed, int spacing, long loss) {
        int excess = height(placed) - rows;
        long total = loss + Math.max(0, excess + LINES_WANTED_BACK) + (long) LOSS_OF_A_LINE * Math.max(0, excess);
        work += (long) placed.size() * placed.size();
        if (total >= leastLoss || (work > MOST_WORK && !best.isEmpty())) {
            return;
        }
        if (placed.size() == parts.size()) {
            best = List.copyOf(placed);
            leastLoss = total;
            return;
        }
        for (Rendering rendering : parts.get(placed.size())) {
            placed.add(place(rendering, placed, spacing));
            search(placed, spacing, loss + loss(rendering));
            placed.remove(placed.size() - 1);
        }
    }

    private int loss(Rendering rendering) {
        return rendering.loss() + LOSS_OF_A_COLUMN * Math.max(0, rendering.width() - columns);
    }

    private Placed place(Rendering rendering, List<Placed> placed, int spacing) {
        if (rendering.height() == 0) {
            return new Placed(rendering, 0, 0);
        }
        Placed highest = drop(rendering, 0, placed, spacing);
        for (Placed neighbour : placed) {
            int x = neighbour.right() + GUTTER;
            if (neighbour.isDrawn() && x + rendering.width() <= columns) {
                Placed beside = drop(rendering, x, placed, spacing);
                highest = beside.y < highest.y ? beside : highest;
            }
        }
        return highest;
    }

    private static Placed drop(Rendering rendering, int x, List<Placed> placed, int spacing) {
        int y = 0;
        for (Placed each : placed) {
            if (each.isDrawn() && each.x < x + rendering.width() + GUTTER && x < each.right() + GUTTER) {
                y = Math.max(y, each.bottom() + spacing);
            }
        }
        return new Placed(rendering, x, y);
    }

    private static int height(List<Placed> placed) {
        int height = 0;
        for (Placed each : placed) {
            height = Math.max(height, each.bottom());
        }
        return height;
    }

    private List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>(Collections.nCopies(height(best), AttributedString.EMPTY));
        for (Placed each :
                best.stream().sorted(Comparator.comparingInt(Placed::x)).toList()) {
            for (int y = each.y; y < each.bottom(); y++) {
                AttributedString piece = each.rendering.lines().get(y - each.y);
                lines.set(y, Lines.concat(Lines.left(lines.get(y), each.x), piece));
            }
        }
        lines.replaceAll(line -> Lines.clip(Lines.trim(line), columns));
        return lines;
    }
}
