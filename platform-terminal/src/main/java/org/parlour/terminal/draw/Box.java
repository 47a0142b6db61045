package org.parlour.terminal.draw;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Lines in a border: a card, a die or a seat's panel. One that stands out has a heavy border. */
record Box(List<AttributedString> inside, AttributedStyle border, boolean heavy) {
    /** The boxes from left to right, all of one size, in as many rows as they need. */
    static List<AttributedString> row(List<Box> boxes, int columns) {
        int width =
                boxes.stream().mapToInt(box -> Lines.width(box.inside)).max().orElse(0);
        int height = boxes.stream().mapToInt(box -> box.inside.size()).max().orElse(0);
        int across = Math.max(1, columns / (width + 2));
        List<AttributedString> lines = new ArrayList<>();
        for (int first = 0; first < boxes.size(); first += across) {
            List<Box> row = boxes.subList(first, Math.min(boxes.size(), first + across));
            for (int y = -1; y <= height; y++) {
                int index = y;
                lines.add(Lines.join(
                        "",
                        row.stream().map(box -> box.line(index, width, height)).toList()));
            }
        }
        return lines;
    }

    private AttributedString line(int y, int width, int height) {
        if (y < 0 || y == height) {
            String pieces = y < 0 ? (heavy ? "┏━┓" : "╭─╮") : (heavy ? "┗━┛" : "╰─╯");
            return Lines.of(pieces.charAt(0) + pieces.substring(1, 2).repeat(width) + pieces.charAt(2), border);
        }
        AttributedString side = Lines.of(heavy ? "┃" : "│", border);
        return Lines.concat(side, Lines.left(y < inside.size() ? inside.get(y) : AttributedString.EMPTY, width), side);
    }
}
