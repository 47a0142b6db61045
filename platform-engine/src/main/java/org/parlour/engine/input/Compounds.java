package org.parlour.engine.input;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.parlour.api.Compound;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Text;

/** Reads and draws the moves that {@link Compound}s stand for. */
public final class Compounds {
    private static final int SPARE_TRIES = 4;

    private Compounds() {}

    /** Those with a word that the text begins with. */
    public static <C extends Compound<?>> List<C> meant(List<C> compounds, String typed) {
        String first = Spelling.tidy(typed).split("[ ,、]", 2)[0];
        List<C> meant = new ArrayList<>(compounds);
        meant.removeIf(compound -> compound.groups().stream()
                .noneMatch(group -> Spelling.tidy(group.word()).equals(first)));
        return meant;
    }

    /** The move of any of them that the text spells. Several may begin with the same word. */
    public static <M extends Move> Optional<M> find(List<Compound<M>> compounds, String typed) {
        return compounds.stream()
                .flatMap(compound -> compound.read(typed).stream())
                .findFirst();
    }

    /** The moves, less those that are only examples of a number or a text. People are shown the compound for those. */
    public static List<Move> notBuiltBy(List<? extends Compound<?>> compounds, List<? extends Move> moves) {
        List<Move> left = new ArrayList<>(moves);
        for (Compound<?> compound : compounds) {
            if (compound.groups().stream().anyMatch(group -> group.kind() != Compound.Kind.ITEMS)) {
                left.removeIf(move -> compound.read(move.text()).isPresent());
            }
        }
        return left;
    }

    public static boolean takesText(Compound<?> compound) {
        return compound.groups().stream().anyMatch(group -> group.kind() == Compound.Kind.TEXT);
    }

    /** Up to so many different moves of each, drawn at random. */
    public static <M extends Move> List<M> sample(List<Compound<M>> compounds, int count, Dice dice) {
        Set<M> moves = new LinkedHashSet<>();
        for (Compound<M> compound : compounds) {
            int wanted = moves.size() + count;
            for (int tries = 0; tries < SPARE_TRIES + 2 * count && moves.size() < wanted; tries++) {
                compound.sample(dice).ifPresent(moves::add);
            }
        }
        return List.copyOf(moves);
    }

    /** How it is written, such as "discard ‹2 of wood×3 ore›". */
    public static Text describe(Compound<?> compound) {
        List<Text> groups = new ArrayList<>();
        for (Compound.Group<?> group : compound.groups()) {
            groups.add(describe(group));
        }
        return groups.stream()
                .reduce((one, other) -> Text.of("{0} {1}", one, other))
                .orElse(Text.NONE);
    }

    /** How often the group has each item that people pick from, in its order. */
    public static Map<Move, Integer> counts(Compound.Group<?> group) {
        Map<Move, Integer> counts = new LinkedHashMap<>();
        if (group.kind() == Compound.Kind.ITEMS) {
            group.items().forEach(item -> counts.merge(item, 1, Integer::sum));
        }
        return counts;
    }

    private static Text describe(Compound.Group<?> group) {
        List<String> items = new ArrayList<>();
        counts(group).forEach((item, count) -> items.add(item.text() + (count > 1 ? "×" + count : "")));
        String number = group.least() + (group.most() > group.least() ? ".." + group.most() : "");
        Text value = switch (group.kind()) {
            case ITEMS -> Text.of("parlour.compound.items", number, String.join(" ", items));
            case NUMBER -> Text.of("parlour.compound.number", group.least(), group.most());
            case TEXT -> Text.of("parlour.compound.text", group.most());
        };
        return group.word().isEmpty() ? value : Text.of("{0} {1}", group.word(), value);
    }
}
