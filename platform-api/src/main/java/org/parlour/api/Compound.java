package org.parlour.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A kind of move that is built up from several picks, such as "discard 7 of these 15" or "give any of these for any of
 * those". It stands for all its combinations, so that nobody lists them. See {@link State#compounds}.
 *
 * <p>It is written as each group's word and then its items, in any order: {@code offer wood wood for ore}.
 *
 * @param <M> the game's moves
 */
public final class Compound<M extends Move> {
    /**
     * Things to pick from.
     *
     * @param word the one word that begins this group when the move is written
     * @param items each with one word as its text. One that may be picked twice is listed twice
     * @param least how many must be picked
     * @param most how many may be
     */
    public record Group<T extends Move>(String word, Text title, List<T> items, int least, int most) {
        public Group {
            items = List.copyOf(items);
            if (least < 0 || least > most || least > items.size()) {
                throw new IllegalArgumentException(
                        word + " cannot take " + least + " to " + most + " of " + items.size());
            }
        }
    }

    /**
     * What was picked.
     *
     * @param groups each group's picks, in the order of its items
     * @param text what the game's move must give as its {@link Move#text}
     */
    public record Picks<T extends Move>(List<List<T>> groups, String text) {}

    private final Text label;
    private final List<Group<?>> groups;
    private final Function<List<List<Integer>>, Optional<M>> maker;

    private Compound(Text label, List<Group<?>> groups, Function<List<List<Integer>>, Optional<M>> maker) {
        this.label = label;
        this.groups = groups;
        this.maker = maker;
    }

    /**
     * A compound move with a label for its button.
     *
     * @param maker gives the move for some picks, or nothing if they do not go together
     */
    public static <T extends Move, M extends Move> Compound<M> of(
            Text label, List<Group<T>> groups, Function<Picks<T>, Optional<M>> maker) {
        List<Group<T>> kept = List.copyOf(groups);
        return new Compound<>(label, List.copyOf(kept), indexes -> maker.apply(picks(kept, indexes)));
    }

    /** What its button says. */
    public Text label() {
        return label;
    }

    /** What is picked from. */
    public List<Group<?>> groups() {
        return groups;
    }

    /** The move that picks the fewest and first items, if the game allows it. It suits {@link State#moves}. */
    public Optional<M> first() {
        List<List<Integer>> indexes = new ArrayList<>();
        groups.forEach(group ->
                indexes.add(List.of(IntStream.range(0, group.least()).boxed().toArray(Integer[]::new))));
        return pick(indexes);
    }

    /** The move that picks the items at these places in each group, if that is allowed. */
    public Optional<M> pick(List<List<Integer>> indexes) {
        for (int at = 0; at < groups.size(); at++) {
            int count = indexes.get(at).size();
            if (count < groups.get(at).least()
                    || count > groups.get(at).most()
                    || Set.copyOf(indexes.get(at)).size() < count) {
                return Optional.empty();
            }
        }
        return maker.apply(indexes);
    }

    private static <T extends Move> Picks<T> picks(List<Group<T>> groups, List<List<Integer>> indexes) {
        List<List<T>> picked = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (Group<T> group : groups) {
            List<T> items = new ArrayList<>();
            indexes.get(picked.size()).forEach(index -> items.add(group.items().get(index)));
            items.sort(Comparator.comparingInt(group.items()::indexOf));
            picked.add(List.copyOf(items));
            words.add(group.word());
            items.forEach(item -> words.add(item.text()));
        }
        return new Picks<>(List.copyOf(picked), String.join(" ", words));
    }
}
