package org.parlour.engine.coordinator;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.parlour.api.Seat;
import org.parlour.engine.input.Limit;

/** What the people at a table have lately said to each other. It is in the journal, but not in the record. */
public final class Chat {
    private static final long MINUTE_MILLIS = 60_000;
    private static final int LINES_KEPT = 50;
    private static final int LINE_BYTES = 200;

    /** Controls but a line break, half a character, and the marks that reverse the text after them. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n]]");

    /** One line. Its number counts those of other teams too, so it is not for showing. */
    public record Line(long number, String player, String text, boolean toTeam) {}

    private record Sent(String player, long at) {}

    /** The latest lines for one audience, and how many there have been. */
    private static final class Channel {
        final Deque<Line> lines = new ArrayDeque<>();
        long count;

        void add(Line line) {
            count++;
            lines.add(line);
            if (lines.size() > LINES_KEPT) {
                lines.remove();
            }
        }
    }

    /** What one person has been told by their team, and which seats that team has. */
    private record TeamChannel(List<Integer> seats, Channel channel) {}

    private final SeatingState seating;
    private final Channel everyone = new Channel();

    /** By token hash. Each person has their own, so that one who joins a team does not read what it said before. */
    private final Map<String, TeamChannel> teams = new HashMap<>();

    private final Deque<Sent> lastMinute = new ArrayDeque<>();
    private long said;

    Chat(SeatingState seating) {
        this.seating = seating;
    }

    /** The latest that the seat may read, in order. */
    public List<Line> lines(Seat reader) {
        List<Line> lines = channels(reader)
                .flatMap(channel -> channel.lines.stream())
                .sorted(Comparator.comparingLong(Line::number))
                .toList();
        return lines.subList(Math.max(0, lines.size() - LINES_KEPT), lines.size());
    }

    /** How many such lines there have ever been. */
    public long count(Seat reader) {
        return channels(reader).mapToLong(channel -> channel.count).sum();
    }

    /** The text of a new line, unless that is refused. */
    String check(String player, String typed, Time time) {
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
        return text;
    }

    /** Takes in the journal's next entry, once the seating has. */
    void apply(Entry entry, long at) {
        if (entry instanceof Entry.Said line) {
            everyone.add(add(line.player(), line.text(), false, at));
        } else if (entry instanceof Entry.SaidToTeam secret) {
            Line line = add(secret.player(), secret.text(), true, at);
            holders(secret.seats())
                    .forEach(hash -> teams.computeIfAbsent(hash, any -> new TeamChannel(secret.seats(), new Channel()))
                            .channel()
                            .add(line));
        } else {
            // Whoever has left a team no longer reads it.
            teams.entrySet().removeIf(own -> holders(own.getValue().seats()).noneMatch(own.getKey()::equals));
        }
    }

    /** Roughly the most memory that it takes. */
    long bytes() {
        return Stream.concat(Stream.of(everyone), teams.values().stream().map(TeamChannel::channel))
                .flatMap(channel -> channel.lines.stream())
                .mapToLong(line ->
                        LINE_BYTES + (long) Character.BYTES * line.text().length())
                .sum();
    }

    private Line add(String player, String text, boolean toTeam, long at) {
        lastMinute.removeIf(sent -> sent.at() <= at - MINUTE_MILLIS);
        lastMinute.add(new Sent(player, at));
        return new Line(++said, player, text, toTeam);
    }

    private Stream<Channel> channels(Seat reader) {
        return Stream.concat(
                Stream.of(everyone),
                Stream.ofNullable(teams.get(seating.occupant(reader).tokenHash()))
                        .map(TeamChannel::channel));
    }

    /** The token hashes of the people in those of the seats that are still there. */
    private Stream<String> holders(List<Integer> seats) {
        return seats.stream()
                .filter(index -> index < seating.seats().size())
                .flatMap(index -> Stream.ofNullable(seating.seats().get(index).tokenHash()));
    }
}
