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
 * number". A state offers it in {@link State#compounds}, and a script as an option of a question.
 *
 * <p>It has a {@link Group} for each thing that the player fills in, and a <i>maker</i>: a function that turns the
 * player's {@link Picks} into a move, or refuses them.
 *
 * <pre>{@code
 * var word = Compound.Group.text("clue", Text.of("Word"), 30, List.of("hmm"));
 * var count = Compound.Group.number("for", Text.of("Cards"), 1, 9);
 * var clue = Compound.of(Text.of("Give a clue"), List.of(word, count), Optional::of);
 * }</pre>
 *
 * <p>A move is written as each group's word and then what was picked: {@code clue Rome for 2},
 * {@code offer wood wood for ore}.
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
     * One thing that the player fills in: some items, a {@link #number} or a {@link #text}.
     *
     * @param word the one word that begins this group when the move is written. For a number that follows another
     *     group, it may be empty
     * @param title its heading in a form
     * @param items what can be picked, or the suggestions for a text
     * @param least the fewest items, or the lowest number
     * @param most the most items, the highest number, or the most characters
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

        /**
         * A group for picking some of the items. Each item's text is one word, and one that may be picked twice is
         * listed twice.
         */
        public Group(String word, Text title, List<T> items, int least, int most) {
            this(Kind.ITEMS, word, title, items, least, most);
        }

        /** A group for a whole number from {@code least} to {@code most}. */
        public static Group<Move> number(String word, Text title, int least, int most) {
            return new Group<>(Kind.NUMBER, word, title, List.of(), least, most);
        }

        /**
         * A group for free text of up to {@code most} characters, in any language. It keeps its case, and has single
         * spaces.
         *
         * @param suggestions what bots and timers may say. The compound's maker must accept at least one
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

    /**
     * What a player filled in. A maker may return it as the move, or make a move of its own with the same
     * {@link #text()}.
     */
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

        /** The picks of all the groups, as one list for each. To read one group, use {@link #items}. */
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

        /** Refuses these picks, and tells the player why. In a maker, write {@code return picks.refuse(reason)}. */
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
     * A compound move of these groups.
     *
     * @param label what its button says
     * @param maker gives the move for some picks, or else {@link Picks#refuse refuses} them or gives nothing.
     *     {@code Optional::of} accepts all picks
     */
    @SuppressWarnings("unchecked") // The picks are made of these groups.
    public static <T extends Move, M extends Move> Compound<M> of(
            Text label, List<? extends Group<? extends T>> groups, Function<Picks<T>, Optional<M>> maker) {
        return new Compound<>(label, List.copyOf(groups), picks -> maker.apply((Picks<T>) picks));
    }

    /** This compound with each of its moves turned into another, which must have the same text. */
    public <N extends Move> Compound<N> map(Function<? super M, N> change) {
        return new Compound<>(label, groups, picks -> maker.apply(picks).map(change));
    }

    /** What its button says. */
    public Text label() {
        return label;
    }

    /** What the player fills in, in the order in which it is written. */
    public List<Group<?>> groups() {
        return groups;
    }

    /**
     * Its simplest move: the fewest and first items, the lowest number, and the first suggestion that the maker
     * accepts. It is empty if the maker refuses that.
     */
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

    /** The {@link #first} move, and a few more with other numbers and suggestions. List them in {@link State#moves}. */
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

    /**
     * One of its moves at random, or nothing if the maker refuses many in a row. It picks few items more often than
     * many.
     */
    public Optional<M> sample(Dice dice) {
        Optional<M> move = Optional.empty();
        for (int tries = 0; tries < TRIES && move.isEmpty(); tries++) {
            List<List<Integer>> indexes = new ArrayList<>();
            groups.forEach(group -> indexes.add(draw(group, dice)));
            move = pick(indexes);
        }
        return move;
    }

    /**
     * The move that picks the items with these indexes, or nothing if that is not allowed.
     *
     * @param indexes a list for each group. For a text it has the index of a suggestion, and for a number, the number
     *     less the group's {@code least}
     */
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

    /**
     * The move that a player means by the text, or nothing. Items may be in any order, and {@code 2 wood} is
     * {@code wood wood}.
     */
    public Optional<M> read(String typed) {
        return new CompoundReader(groups, typed).picked().flatMap(picked -> maker.apply(new Picks<>(groups, picked)));
    }

    /**
     * Why {@link #read} gives no move for the text: the maker's reason, or what is wrong with its free text. It is
     * empty if there is no such reason.
     */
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
