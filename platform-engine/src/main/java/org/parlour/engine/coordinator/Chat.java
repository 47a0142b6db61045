package org.parlour.engine.coordinator;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.parlour.engine.input.Limit;

/** What the people at a table have lately said to each other. It is in the journal, but not in the record. */
public final class Chat {
    private static final long MINUTE_MILLIS = 60_000;
    private static final int LINES_KEPT = 50;
    private static final int LINE_BYTES = 200;

    /** Controls but a line break, half a character, and the marks that reverse the text after them. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n]]");

    private record Sent(String player, long at) {}

    private final Deque<Entry.Said> lines = new ArrayDeque<>();
    private final Deque<Sent> lastMinute = new ArrayDeque<>();
    private long count;
    private long bytes;

    Chat() {}

    /** The latest, in order. */
    public List<Entry.Said> lines() {
        return List.copyOf(lines);
    }

    /** How many lines there have ever been. */
    public long count() {
        return count;
    }

    /** The entry for a new line, unless that is refused. */
    Entry.Said check(String player, String typed, Time time) {
        String text =
                UNPRINTABLE.matcher(typed.replace("\r\n", "\n")).replaceAll(" ").strip();
        if (Limit.CHAT_TEXT.isExceededBy(text.codePointCount(0, text.length()))) {
            throw new Rejection(Rejection.Kind.LARGE, "parlour.chat.long", Limit.CHAT_TEXT.notice());
        }
        if (text.isEmpty()) {
            throw new Rejection(Rejection.Kind.MALFORMED, "parlour.chat.empty");
        }
        if (Limit.CHAT_A_MINUTE.isExceededBy(1
                + lastMinute.stream()
                        .filter(sent -> sent.player().equals(player) && sent.at() > time.now() - MINUTE_MILLIS)
                        .count())) {
            throw new Rejection(Rejection.Kind.MANY, "parlour.chat.many", Limit.CHAT_A_MINUTE.notice());
        }
        return new Entry.Said(player, text);
    }

    void add(Entry.Said said, long at) {
        count++;
        lines.add(said);
        bytes += bytes(said);
        if (lines.size() > LINES_KEPT) {
            bytes -= bytes(lines.remove());
        }
        lastMinute.removeIf(sent -> sent.at() <= at - MINUTE_MILLIS);
        lastMinute.add(new Sent(said.player(), at));
    }

    /** Roughly the most memory that it takes. */
    long bytes() {
        return bytes;
    }

    private static long bytes(Entry.Said line) {
        return LINE_BYTES + (long) Character.BYTES * line.text().length();
    }
}
