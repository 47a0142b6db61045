package org.parlour.engine.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.parlour.api.Compound;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Text;

/** Reads and draws the moves that {@link Compound}s stand for. */
public final class Compounds {
    private static final int TRIES = 20;

    private Compounds() {}

    /** The first whose word the text begins with. */
    public static <M extends Move> Optional<Compound<M>> meant(List<Compound<M>> compounds, String typed) {
        String first = words(typed).get(0);
        return compounds.stream()
                .filter(compound -> groupOf(compound, first) >= 0)
                .findFirst();
    }

    /** The move of any of them that the text spells. Several may begin with the same word. */
    public static <M extends Move> Optional<M> find(List<Compound<M>> compounds, String typed) {
        String first = words(typed).get(0);
        return compounds.stream()
                .filter(compound -> groupOf(compound, first) >= 0)
                .flatMap(compound -> read(compound, typed).stream())
                .findFirst();
    }

    /** The move that the text spells, with its groups and items in any order. {@code 2 wood} is {@code wood wood}. */
    private static <M extends Move> Optional<M> read(Compound<M> compound, String typed) {
        List<List<Integer>> picked = new ArrayList<>();
        compound.groups().forEach(any -> picked.add(new ArrayList<>()));
        int group = 0;
        int times = 1;
        for (String word : words(typed)) {
            List<? extends Move> items = compound.groups().get(group).items();
            int[] places = IntStream.range(0, items.size())
                    .filter(at -> Spelling.tidy(items.get(at).text()).equals(word))
                    .toArray();
            if (places.length > 0) {
                List<Integer> taken = picked.get(group);
                int wanted = taken.size() + times;
                Arrays.stream(places)
                        .filter(at -> !taken.contains(at))
                        .limit(times)
                        .forEach(taken::add);
                if (taken.size() < wanted) {
                    return Optional.empty();
                }
                times = 1;
            } else if (times == 1 && groupOf(compound, word) >= 0) {
                group = groupOf(compound, word);
            } else if (times == 1 && word.matches("[1-9]\\d{0,3}")) {
                times = Integer.parseInt(word);
            } else {
                return Optional.empty();
            }
        }
        return times == 1 ? compound.pick(picked) : Optional.empty();
    }

    /** Up to so many different moves of each, drawn at random. Small picks come more often, as they do with people. */
    public static <M extends Move> List<M> sample(List<Compound<M>> compounds, int count, Dice dice) {
        Set<M> moves = new LinkedHashSet<>();
        for (Compound<M> compound : compounds) {
            int wanted = moves.size() + count;
            for (int tries = 0; tries < TRIES + 2 * count && moves.size() < wanted; tries++) {
                List<List<Integer>> picked = new ArrayList<>();
                compound.groups().forEach(group -> picked.add(draw(group, dice)));
                compound.pick(picked).ifPresent(moves::add);
            }
        }
        return List.copyOf(moves);
    }

    /** How it is written, such as "discard ‹2 of wood×3 ore›". */
    public static Text describe(Compound<?> compound) {
        List<Text> groups = new ArrayList<>();
        for (Compound.Group<?> group : compound.groups()) {
            List<String> items = new ArrayList<>();
            counts(group).forEach((item, count) -> items.add(item.text() + (count > 1 ? "×" + count : "")));
            String number = group.least() + (group.most() > group.least() ? ".." + group.most() : "");
            groups.add(Text.of("parlour.compound.group", group.word(), number, String.join(" ", items)));
        }
        return groups.stream()
                .reduce((one, other) -> Text.of("{0} {1}", one, other))
                .orElse(Text.NONE);
    }

    /** How often the group has each item, in its order. */
    public static Map<Move, Integer> counts(Compound.Group<?> group) {
        Map<Move, Integer> counts = new LinkedHashMap<>();
        group.items().forEach(item -> counts.merge(item, 1, Integer::sum));
        return counts;
    }

    private static List<Integer> draw(Compound.Group<?> group, Dice dice) {
        List<Integer> bag = new ArrayList<>();
        IntStream.range(0, group.items().size()).forEach(bag::add);
        int sizes = Math.min(group.most(), bag.size()) - group.least() + 1;
        List<Integer> drawn = new ArrayList<>();
        for (int left = group.least() + Math.min(dice.roll(sizes), dice.roll(sizes)) - 1; left > 0; left--) {
            drawn.add(dice.draw(bag, String::valueOf));
        }
        return drawn;
    }

    private static int groupOf(Compound<?> compound, String word) {
        return IntStream.range(0, compound.groups().size())
                .filter(at -> Spelling.tidy(compound.groups().get(at).word()).equals(word))
                .findFirst()
                .orElse(-1);
    }

    private static List<String> words(String typed) {
        return List.of(Spelling.tidy(typed.replaceAll("[,，、]", " ")).split(" ", -1));
    }
}
