package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** Pieces of text at any column and row, negative ones too. */
final class Canvas {
    private final TreeMap<Integer, TreeMap<Integer, AttributedString>> rows = new TreeMap<>();

    /** Puts a piece there unless another is in the way, and says whether it did. Pieces keep a column apart, but for the strokes of a line. */
    boolean put(int column, int row, AttributedString piece) {
        if (piece.isEmpty()) {
            return true;
        }
        int end = column + piece.columnLength();
        boolean free = rows.getOrDefault(row, new TreeMap<>()).headMap(end, true).entrySet().stream()
                .allMatch(other -> {
                    int gap = piece.columnLength() > 1 || other.getValue().columnLength() > 1 ? 1 : 0;
                    return other.getKey() + other.getValue().columnLength() + gap <= column
                            || end + gap <= other.getKey();
                });
        if (free) {
            write(column, row, piece);
        }
        return free;
    }

    /** Puts a piece where the caller knows that there is room. */
    void write(int column, int row, AttributedString piece) {
        rows.computeIfAbsent(row, any -> new TreeMap<>()).put(column, piece);
    }

    /** All that has been put, moved to the top left. */
    List<AttributedString> lines() {
        int left = rows.values().stream().mapToInt(TreeMap::firstKey).min().orElse(0);
        List<AttributedString> lines = new ArrayList<>();
        rows.forEach((row, pieces) -> {
            lines.addAll(Collections.nCopies(row - rows.firstKey() - lines.size(), AttributedString.EMPTY));
            AttributedStringBuilder line = new AttributedStringBuilder();
            pieces.forEach((column, piece) -> line.append(Lines.blank(column - left - line.columnLength()))
                    .append(piece));
            lines.add(line.toAttributedString());
        });
        return lines;
    }
}
