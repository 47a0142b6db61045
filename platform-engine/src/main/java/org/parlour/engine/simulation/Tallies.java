package org.parlour.engine.simulation;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.input.Limit;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;

/**
 * What the rules tagged and counted in finished games. The seats of one game rise and fall together, so intervals are as wide
 * as if each game had given one figure.
 */
public final class Tallies implements Serializable {
    /**
     * The seats that had one value of a tag.
     *
     * @param share of those seats, the winners
     */
    public record Tag(long seats, long wins, Estimate share) {}

    /** The mean of something counted for a seat, among all seats, the winners, and those who did not win. */
    public record Count(Estimate mean, Estimate winners, Estimate others) {}

    private static final class Tagged implements Serializable {
        long games;
        long seats;
        long wins;

        void add(Tagged other) {
            games += other.games;
            seats += other.seats;
            wins += other.wins;
        }
    }

    /** Seats with a count of 0 are left out until the figures are read, since a name may first turn up in any game. */
    private static final class Counted implements Serializable {
        final Distribution winners = new Distribution();
        final Distribution others = new Distribution();

        void add(Counted other) {
            winners.add(other.winners);
            others.add(other.others);
        }
    }

    private final FirstKeys<FirstKeys<Tagged>> tags = new FirstKeys<>();
    private final FirstKeys<Counted> counts = new FirstKeys<>();
    private long games;
    private long seats;
    private long winners;

    Tallies() {}

    /** By the tag's name and then its value, both in order. */
    public Map<String, Map<String, Tag>> tags() {
        return tags.map(values -> values.map(
                tag -> new Tag(tag.seats, tag.wins, Estimate.ofShare((double) tag.wins / tag.seats, tag.games))));
    }

    /** By name, in order. */
    public Map<String, Count> counts() {
        return counts.map(count -> {
            Distribution all = new Distribution();
            all.add(count.winners);
            all.add(count.others);
            return new Count(mean(all, seats), mean(count.winners, winners), mean(count.others, seats - winners));
        });
    }

    /** A warning, if there were more names or values than are kept. */
    public Optional<Message> overflow() {
        boolean overflowed = tags.hasOverflowed()
                || counts.hasOverflowed()
                || tags.map(FirstKeys::hasOverflowed).containsValue(true);
        return overflowed
                ? Optional.of(Words.engine().message("parlour.simulation.tags", Limit.TAGS.notice()))
                : Optional.empty();
    }

    void add(Observations seen, Seats won, int players) {
        games++;
        seats += players;
        winners += won.size();
        for (int index = 0; index < seen.columns().size(); index++) {
            Observations.Column column = seen.columns().get(index);
            if (column.isCounted) {
                addCounts(column, won);
            }
            addTags(column, won);
        }
    }

    void add(Tallies other) {
        games += other.games;
        seats += other.seats;
        winners += other.winners;
        tags.add(other.tags, FirstKeys::new, (ours, theirs) -> ours.add(theirs, Tagged::new, Tagged::add));
        counts.add(other.counts, Counted::new, Counted::add);
    }

    private void addCounts(Observations.Column column, Seats won) {
        Counted counted = counts.get(column.name, Counted::new);
        for (int seat = 0; seat < column.counts.length; seat++) {
            if (column.counts[seat] != 0) {
                (won.contains(Seat.of(seat)) ? counted.winners : counted.others).add(column.counts[seat]);
            }
        }
    }

    private void addTags(Observations.Column column, Seats won) {
        for (int seat = 0; seat < column.tags.length; seat++) {
            String value = column.tags[seat];
            if (value != null) {
                Tagged tagged = tags.get(column.name, FirstKeys::new).get(value, Tagged::new);
                tagged.games += Arrays.asList(column.tags).indexOf(value) == seat ? 1 : 0;
                tagged.seats++;
                tagged.wins += won.contains(Seat.of(seat)) ? 1 : 0;
            }
        }
    }

    private Estimate mean(Distribution nonZero, long among) {
        Distribution all = nonZero.withZeros(among - nonZero.count());
        return among == 0
                ? all.mean()
                : Estimate.mean(all.mean().value(), all.deviation() / Math.sqrt((double) Math.min(games, among)));
    }
}
