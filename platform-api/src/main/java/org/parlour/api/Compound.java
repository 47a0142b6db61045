package org.parlour.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of move that has too many forms to list: "discard 7 of these 15", "bid from 1 to 2,000", "give a word and a
 * number". It stands for them all. See {@link State#compounds}.
 *
 * <p>It is written as each group's word and then what was picked: {@code offer wood wood for ore}, {@code clue Rome 2}.
 *
 * @param <M> the game's moves
 */
public final class Compound<M extends Move> {
    private static final int EXAMPLES = 8;
    private static final int TRIES = 20;

    /** What a group takes. */
    public enum Kind {
        /** From {@code least} to {@code most} of its items. */
        ITEMS,
        /** A whole number from {@code least} to {@code most}. */
        NUMBER,
        /** Free text of up to {@code most} characters. Its items are what bots and timers say. */
        TEXT
    }

    /**
     * One thing that the move asks for.
     *
     * @param word the one word that begins this group when the move is written. A number after another group may have none
     */
    public record Group<T extends Move>(Kind kind, String word, Text title, List<T> items, int least, int most) {
        public Group {
            items = List.copyOf(items);
            boolean possible =
                    kind == Kind.NUMBER ? (long) most - least < Integer.MAX_VALUE : least >= 0 && least <= items.size();
            if (least > most || !possible) {
                throw new IllegalArgumentException(word + " cannot take " + least + " to " + most
                        + (kind == Kind.NUMBER ? "" : " of " + items.size()));
            }
        }

        /** Some of the items, each with one word as its text. One that may be picked twice is listed twice. */
        public Group(String word, Text title, List<T> items, int least, int most) {
            this(Kind.ITEMS, word, title, items, least, most);
        }

        /** A whole number. */
        public static Group<Move> number(String word, Text title, int least, int most) {
            return new Group<>(Kind.NUMBER, word, title, List.of(), least, most);
        }

        /**
         * Text of up to so many characters, in any script. It keeps its case, and has single spaces.
         *
         * @param suggestions what bots and timers may say. The maker must accept at least one
         */
        public static Group<Move> text(String word, Text title, int most, List<String> suggestions) {
            List<Move> items = new ArrayList<>();
            suggestions.forEach(suggestion -> items.add(Move.of(suggestion)));
            return new Group<>(Kind.TEXT, word, title, items, 1, most);
        }

        /** How many indexes {@link #pick} takes for it. */
        private int size() {
            return kind == Kind.NUMBER ? most - least + 1 : items.size();
        }
    }

    /** What was picked. It can serve as the game's move, or make one with the same {@link #text}. */
    public static final class Picks<T extends Move> implements Move {
        private final List<Group<?>> asked;
        private final List<List<Move>> picked;
        private final String text;
        private Text refusal = Text.NONE;

        private Picks(List<Group<?>> asked, List<List<Move>> picked) {
            this.asked = asked;
            this.picked = picked;
            List<String> words = new ArrayList<>();
            for (int index = 0; index < asked.size(); index++) {
                words.add(asked.get(index).word());
                picked.get(index).forEach(item -> words.add(item.text()));
            }
            words.removeIf(String::isEmpty);
            text = String.join(" ", words);
        }

        /** Each group's picks, in the order of its items. */
        @SuppressWarnings("unchecked") // Each group has a T.
        public List<List<T>> groups() {
            return (List<List<T>>) (List<?>) picked;
        }

        /** The items that were picked from the group, in its order. */
        @SuppressWarnings("unchecked") // They are that group's own.
        public <I extends Move> List<I> items(Group<I> group) {
            for (int index = 0; index < asked.size(); index++) {
                // Not by equals: a script makes its groups anew in each run, and a sample's may hold other items.
                if (asked.get(index).word().equals(group.word())
                        && asked.get(index).title().equals(group.title())) {
                    return (List<I>) picked.get(index);
                }
            }
            throw new IllegalArgumentException("The move " + text + " has no group " + group.word());
        }

        /** The number that was given for the group. */
        public int number(Group<?> group) {
            return Integer.parseInt(text(group));
        }

        /** The text that was given for the group. */
        public String text(Group<?> group) {
            return items(group).get(0).text();
        }

        /** For a maker to return: it gives no move, and the player is told why. */
        public <M> Optional<M> refuse(Text reason) {
            refusal = reason;
            return Optional.empty();
        }

        @Override
        public String text() {
            return text;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Picks<?> that && text.equals(that.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }

        @Override
        public String toString() {
            return text;
        }
    }

    private final Text label;
    private final List<Group<?>> groups;
    private final Function<Picks<?>, Optional<M>> maker;

    private Compound(Text label, List<Group<?>> groups, Function<Picks<?>, Optional<M>> maker) {
        for (int index = 0; index < groups.size(); index++) {
            Group<?> group = groups.get(index);
            if (group.word().isEmpty() && group.kind() != Kind.ITEMS && (index == 0 || group.kind() == Kind.TEXT)) {
                throw new IllegalArgumentException("Text, and a number that begins a move, need a word before them");
            }
        }
        this.label = label;
        this.groups = groups;
        this.maker = maker;
    }

    /**
     * A compound move with a label for its button.
     *
     * @param maker gives the move for some picks, or nothing if they do not go together. {@code Optional::of} takes any
     */
    @SuppressWarnings("unchecked") // The picks are made of these groups.
    public static <T extends Move, M extends Move> Compound<M> of(
            Text label, List<? extends Group<? extends T>> groups, Function<Picks<T>, Optional<M>> maker) {
        return new Compound<>(label, List.copyOf(groups), picks -> maker.apply((Picks<T>) picks));
    }

    /** The same compound, with each of its moves turned into another that has the same text. */
    public <N extends Move> Compound<N> map(Function<? super M, N> change) {
        return new Compound<>(label, groups, picks -> maker.apply(picks).map(change));
    }

    /** What its button says. */
    public Text label() {
        return label;
    }

    /** What it asks for. */
    public List<Group<?>> groups() {
        return groups;
    }

    /** The move that picks the fewest and first items, the least number and the first text that the game allows. */
    public Optional<M> first() {
        int tries = groups.stream()
                .mapToInt(group -> group.kind() == Kind.TEXT ? group.size() : 1)
                .max()
                .orElse(1);
        return IntStream.range(0, tries)
                .mapToObj(tried -> pickOne(group -> group.kind() == Kind.TEXT ? tried % group.size() : 0))
                .filter(Optional::isPresent)
                .findFirst()
                .flatMap(move -> move);
    }

    /** The {@link #first} move, and a few more from across its numbers and texts. They suit {@link State#moves}. */
    public List<M> examples() {
        Set<M> moves = new LinkedHashSet<>();
        first().ifPresent(moves::add);
        for (int count = 1; count < EXAMPLES; count++) {
            long share = count;
            pickOne(group -> (int) (share * (group.size() - 1) / (EXAMPLES - 1)))
                    .ifPresent(moves::add);
        }
        return List.copyOf(moves);
    }

    /** One of its moves at random, unless the game refuses many in a row. Few items come more often than many. */
    public Optional<M> sample(Dice dice) {
        Optional<M> move = Optional.empty();
        for (int tries = 0; tries < TRIES && move.isEmpty(); tries++) {
            List<List<Integer>> indexes = new ArrayList<>();
            groups.forEach(group -> indexes.add(draw(group, dice)));
            move = pick(indexes);
        }
        return move;
    }

    /** The move that picks the items at these places in each group, if that is allowed. A number counts from its least. */
    public Optional<M> pick(List<List<Integer>> indexes) {
        List<List<Move>> picked = new ArrayList<>();
        for (Group<?> group : groups) {
            List<Integer> own = indexes.get(picked.size());
            boolean fits = group.kind() == Kind.ITEMS
                    ? own.size() >= group.least()
                            && own.size() <= group.most()
                            && Set.copyOf(own).size() == own.size()
                    : own.size() == 1 && own.get(0) >= 0 && own.get(0) < group.size();
            if (!fits) {
                return Optional.empty();
            }
            List<Move> items = new ArrayList<>();
            own.forEach(index -> items.add(
                    group.kind() == Kind.NUMBER
                            ? Move.of(Integer.toString(group.least() + index))
                            : group.items().get(index)));
            items.sort(Comparator.comparingInt(group.items()::indexOf));
            picked.add(List.copyOf(items));
        }
        return maker.apply(new Picks<>(groups, List.copyOf(picked)));
    }

    /** The move that the text spells, as people type it. Items may be in any order, and {@code 2 wood} is {@code wood wood}. */
    public Optional<M> read(String typed) {
        return new CompoundReader(groups, typed).picked().flatMap(picked -> maker.apply(new Picks<>(groups, picked)));
    }

    /** Why {@link #read} gives no move, if there is more to say than how the move is written. */
    public Optional<Text> refusal(String typed) {
        CompoundReader reader = new CompoundReader(groups, typed);
        return reader.picked()
                .map(picked -> new Picks<>(groups, picked))
                .map(picks -> maker.apply(picks).isPresent() ? Text.NONE : picks.refusal)
                .or(reader::fault)
                .filter(reason -> !reason.equals(Text.NONE));
    }

    /** Takes the fewest and first items, and the number or text at the index. */
    private Optional<M> pickOne(ToIntFunction<Group<?>> index) {
        List<List<Integer>> indexes = new ArrayList<>();
        for (Group<?> group : groups) {
            indexes.add(group.kind() == Kind.ITEMS ? indexesBelow(group.least()) : List.of(index.applyAsInt(group)));
        }
        return pick(indexes);
    }

    private static List<Integer> draw(Group<?> group, Dice dice) {
        if (group.kind() != Kind.ITEMS) {
            return List.of(dice.roll(group.size()) - 1);
        }
        List<Integer> bag = indexesBelow(group.size());
        int sizes = Math.min(group.most(), bag.size()) - group.least() + 1;
        List<Integer> drawn = new ArrayList<>();
        for (int left = group.least() + Math.min(dice.roll(sizes), dice.roll(sizes)) - 1; left > 0; left--) {
            drawn.add(dice.draw(bag, String::valueOf));
        }
        return drawn;
    }

    private static List<Integer> indexesBelow(int count) {
        return IntStream.range(0, count).boxed().collect(Collectors.toCollection(ArrayList::new));
    }
}
