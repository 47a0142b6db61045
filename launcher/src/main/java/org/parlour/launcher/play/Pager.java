package org.parlour.launcher.play;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.parlour.engine.text.Words;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Styles;

/**
 * A long text that covers the match, a screen at a time.
 *
 * @param backwards whether it is read from its last page to its first, as a log is
 */
record Pager(List<AttributedString> unread, boolean backwards) {
    static final Pager CLOSED = new Pager(List.of(), false);

    boolean isOpen() {
        return !unread.isEmpty();
    }

    /** The page on top, and below it how to go on. */
    List<AttributedString> draw(int rows, Words words) {
        List<AttributedString> lines = new ArrayList<>(take(rows - 1, backwards));
        String onward = backwards ? "parlour.play.earlier" : "parlour.play.more";
        lines.add(Lines.of(words.say(lines.size() < unread.size() ? onward : "parlour.play.back"), Styles.FAINT));
        return lines;
    }

    /** What is left after the page that was drawn in these rows. */
    Pager turned(int rows) {
        return new Pager(take(unread.size() - (rows - 1), !backwards), backwards);
    }

    private List<AttributedString> take(int most, boolean fromEnd) {
        int count = Math.max(0, Math.min(most, unread.size()));
        return fromEnd ? unread.subList(unread.size() - count, unread.size()) : unread.subList(0, count);
    }
}
