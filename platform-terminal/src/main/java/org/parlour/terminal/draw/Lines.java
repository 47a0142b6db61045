package org.parlour.terminal.draw;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Styled lines, measured in a terminal's columns, of which a Chinese character takes two. */
public final class Lines {
    private Lines() {}

    public static AttributedString of(String text) {
        return of(text, AttributedStyle.DEFAULT);
    }

    /** Any text as one harmless line. */
    public static AttributedString of(String text, AttributedStyle style) {
        return new AttributedString(Printable.of(text).replace('\n', ' '), style);
    }

    public static AttributedString concat(AttributedString... pieces) {
        return join("", List.of(pieces));
    }

    /** The pieces that are not empty, with the separator between them. */
    public static AttributedString join(String separator, List<AttributedString> pieces) {
        return AttributedString.join(
                new AttributedString(separator),
                pieces.stream().filter(piece -> !piece.isEmpty()).toList());
    }

    public static AttributedString spaced(AttributedString... pieces) {
        return join(" ", List.of(pieces));
    }

    static int width(List<AttributedString> lines) {
        return lines.stream().mapToInt(AttributedString::columnLength).max().orElse(0);
    }

    public static AttributedString blank(int width) {
        return new AttributedString(" ".repeat(Math.max(0, width)));
    }

    static AttributedString left(AttributedString line, int width) {
        AttributedString clipped = clip(line, width);
        return concat(clipped, blank(width - clipped.columnLength()));
    }

    public static AttributedString right(AttributedString line, int width) {
        return left(concat(blank(width - line.columnLength()), line), width);
    }

    static AttributedString centre(AttributedString line, int width) {
        return left(concat(blank((width - line.columnLength()) / 2), line), width);
    }

    public static AttributedString clip(AttributedString line, int width) {
        if (line.columnLength() <= width) {
            return line;
        }
        return width < 1 ? AttributedString.EMPTY : concat(line.columnSubSequence(0, width - 1), of("…"));
    }

    static AttributedString restyle(AttributedString line, UnaryOperator<AttributedStyle> change) {
        AttributedStringBuilder changed = new AttributedStringBuilder();
        for (int index = 0; index < line.length(); index++) {
            changed.style(change.apply(line.styleAt(index))).append(line.charAt(index));
        }
        return changed.toAttributedString();
    }

    /** The line, broken where its script allows, with the later lines indented. */
    public static List<AttributedString> wrap(AttributedString line, int width, int indent) {
        List<AttributedString> lines = new ArrayList<>();
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        AttributedString rest = line;
        int margin = Math.min(indent, width / 2);
        while (rest.columnLength() > Math.max(width, 4)) {
            String text = rest.toString();
            int fits = rest.columnSubSequence(0, Math.max(width, 4)).length();
            breaks.setText(text);
            int end = text.charAt(fits) == ' ' ? fits : breaks.preceding(fits + 1);
            // The iterator would break a URL after its colon.
            end = text.startsWith("://", end - 1) ? breaks.preceding(end) : end;
            end = end > margin ? end : fits;
            lines.add(trim(rest.subSequence(0, end)));
            int next = text.length() - text.substring(end).stripLeading().length();
            rest = concat(blank(margin), rest.subSequence(next, text.length()));
        }
        lines.add(rest);
        return lines;
    }

    /** The items in as few lines as will hold them. Only one that is wider than a line is broken. */
    public static List<AttributedString> flow(List<AttributedString> items, String separator, int width) {
        List<AttributedString> lines = new ArrayList<>();
        for (AttributedString item : items) {
            int last = lines.size() - 1;
            AttributedString longer = last < 0 ? item : join(separator, List.of(lines.get(last), item));
            if (last >= 0 && longer.columnLength() <= width) {
                lines.set(last, longer);
            } else {
                lines.addAll(wrap(item, width, 2));
            }
        }
        return lines;
    }

    /** The line without the unstyled spaces at its end. */
    static AttributedString trim(AttributedString line) {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == ' ' && line.styleAt(end - 1).equals(AttributedStyle.DEFAULT)) {
            end--;
        }
        return line.subSequence(0, end);
    }
}
