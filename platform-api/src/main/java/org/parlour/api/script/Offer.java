package org.parlour.api.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Compound;
import org.parlour.api.Move;
import org.parlour.api.Text;

/** One kind of answer to a question: a verb, perhaps things to choose from, and perhaps a target for each. */
final class Offer {
    /** So many ways to choose several are listed. People, and bots that search, can make the others too. */
    private static final int MOST_LISTED = 32;

    private static final int[] NO_PICKS = {};

    /** Ready-made, since a playout lists every move. */
    private static final int[][] ONE_PICK =
            IntStream.range(0, 128).mapToObj(index -> new int[] {index}).toArray(int[][]::new);

    final String verb;
    List<?> items;
    final int least;
    final int most;

    /** The items, if they lie in a zone. */
    @Nullable
    Cards<?> cards;

    /** Whether it has been given all its zone's cards in place of those that the rules offered. */
    boolean widened;

    @Nullable
    Function<Object, Iterable<?>> targets;

    /** Where the answer is put, if it is a secret. */
    @Nullable
    Zone<?> into;

    /** The game's own compound move, which stands in for items. */
    @Nullable
    Compound<?> compound;

    /** Whether its moves are parts of a draft. */
    boolean isDraftPart;

    /** Its place among the offers of its question. */
    int number;

    /** A verb alone. */
    Offer(String verb) {
        this(verb, List.of(), 0, 0);
    }

    Offer(String verb, Iterable<?> things, int least, int most) {
        this.verb = verb;
        this.cards = things instanceof Zone<?> zone ? zone.all() : things instanceof Cards<?> some ? some : null;
        this.items = Arrays.asList(cards != null ? cards.array : arrayOf(things));
        this.least = least;
        this.most = most;
    }

    Offer(Compound<?> compound) {
        this(compound.groups().get(0).word());
        this.compound = compound;
    }

    /** The offer of one number or text, which is refused for the reason that the check gives. */
    private static Offer of(Compound.Group<Move> group, Function<String, Optional<Text>> check) {
        return new Offer(Compound.of(group.title(), List.of(group), picks -> {
            Optional<Text> refusal = check.apply(picks.text(group));
            return refusal.isPresent() ? picks.refuse(refusal.get()) : Optional.of(picks);
        }));
    }

    static Offer number(String verb, int least, int most) {
        return of(Compound.Group.number(verb, Names.title(verb), least, most), any -> Optional.empty());
    }

    static Offer text(String verb, int most, List<String> suggestions, Function<String, Optional<Text>> check) {
        return of(Compound.Group.text(verb, Names.title(verb), most, suggestions), check);
    }

    /**
     * The offer of the things, and then the declining word if the seat may choose none. There are no offers if everyone
     * can tell that there is nothing to choose.
     */
    static List<Offer> several(String verb, Iterable<?> things, int least, int most, String declining) {
        Offer offer = new Offer(verb, things, 1, most);
        int size = offer.items.size();
        Zone<?> zone = offer.cards == null ? null : offer.cards.zone;
        if (most <= 0 || (zone != null && (zone.viewers == Viewers.EVERYONE ? size : zone.size()) == 0)) {
            return List.of();
        } else if (least > 0 && size > 0) {
            return List.of(least == 1 ? offer : new Offer(verb, things, Math.min(Math.min(least, most), size), most));
        }
        Offer none = new Offer(declining);
        none.number = 1;
        return List.of(offer, none);
    }

    /** The things, which the caller does not change. It does not count as the rules having read them. */
    static Object[] arrayOf(Iterable<?> things) {
        if (things instanceof Cards<?> cards) {
            return cards.array;
        } else if (things instanceof Collection<?> collection) {
            return collection.toArray();
        }
        List<Object> list = new ArrayList<>();
        things.forEach(list::add);
        return list.toArray();
    }

    boolean isWord() {
        return most == 0 && compound == null;
    }

    /**
     * Whether the answer is a card of a zone or goes into one. The log then tells what happens to the card, and not the
     * answer.
     */
    boolean isOfCards() {
        return cards != null || into != null;
    }

    /**
     * Offers all the zone's cards. It is for a sample in which a card that a rival was seen to choose would not be
     * offered.
     */
    void widen() {
        cards = Objects.requireNonNull(cards).zone.all();
        items = Arrays.asList(cards.array);
        widened = true;
    }

    boolean isFrom(Zone<?> zone) {
        return cards != null && cards.zone == zone;
    }

    /** Whether the items are chosen by their places, since the chooser may not see them. */
    boolean isByPlace() {
        return cards != null && cards.zone.kind == Zone.Kind.OUTWARD_HAND;
    }

    /** Whether a viewer other than the chooser is left to guess which items were chosen. */
    boolean isHiddenFrom(int viewer) {
        Zone<?> zone = cards != null ? cards.zone : into;
        return zone != null && !isByPlace() && !Viewers.include(zone.viewers, viewer);
    }

    String word(int item) {
        return cards != null && isByPlace()
                ? Integer.toString(cards.indexInZone(item) + 1)
                : Names.word(items.get(item));
    }

    Text label(int item) {
        return isByPlace() ? Text.of("parlour.script.place", word(item)) : Names.label(items.get(item));
    }

    /** The things that a choice picks. It may come from an earlier run of the step, so they are looked up here. */
    @SuppressWarnings("unchecked") // An offer has only the things that it was given.
    <T> List<T> chosen(Choice choice) {
        List<T> chosen = new ArrayList<>();
        for (int pick : choice.picks) {
            chosen.add((T) items.get(pick));
        }
        return chosen;
    }

    /** Adds its moves to the list. Equal items give one move. */
    void list(List<Move> moves) {
        if (compound != null) {
            // Numbers and texts have examples that stand for the rest. A few ways to pick items would not.
            if (compound.groups().stream().allMatch(group -> group.kind() != Compound.Kind.ITEMS)) {
                compound.examples().forEach(move -> moves.add(made(move)));
            }
        } else if (most == 0) {
            moves.add(new Choice(this, NO_PICKS, -1, null));
        } else if (most == 1) {
            for (int item = 0; item < items.size(); item++) {
                if (!repeats(item)) {
                    listWithTargets(item < ONE_PICK.length ? ONE_PICK[item] : new int[] {item}, moves);
                }
            }
        } else if (most > 1) {
            int sizes = Math.min(most, items.size()) - least + 1;
            for (int size = least; size < least + sizes; size++) {
                listSeveral(new int[size], 0, moves.size() + Math.max(1, MOST_LISTED / sizes), moves);
            }
        }
    }

    private boolean repeats(int item) {
        if (isByPlace()) {
            return false;
        }
        Object thing = items.get(item);
        boolean sorted = cards != null && cards.zone.isMixed();
        int first = sorted ? Math.max(0, item - 1) : 0;
        for (int earlier = item - 1; earlier >= first; earlier--) {
            if (Objects.equals(thing, items.get(earlier))) {
                return true;
            }
        }
        return false;
    }

    private void listWithTargets(int[] picks, List<Move> moves) {
        if (targets == null) {
            moves.add(new Choice(this, picks, -1, null));
            return;
        }
        int index = 0;
        for (Object target : targets.apply(items.get(picks[0]))) {
            moves.add(new Choice(this, picks, index++, target));
        }
    }

    private void listSeveral(int[] picks, int filled, int enough, List<Move> moves) {
        if (filled == picks.length) {
            moves.add(new Choice(this, inWrittenOrder(picks), -1, null));
            return;
        }
        int last = items.size() - (picks.length - filled);
        for (int item = filled == 0 ? 0 : picks[filled - 1] + 1; item <= last && moves.size() < enough; item++) {
            picks[filled] = item;
            if (!skipsEqual(picks, filled)) {
                listSeveral(picks, filled + 1, enough, moves);
            }
        }
    }

    /** Whether an earlier item that equals the latest pick was passed over, which would list one move twice. */
    private boolean skipsEqual(int[] picks, int latest) {
        for (int earlier = 0; earlier < picks[latest] && !isByPlace(); earlier++) {
            if (items.get(earlier).equals(items.get(picks[latest]))
                    && Arrays.binarySearch(picks, 0, latest, earlier) < 0) {
                return true;
            }
        }
        return false;
    }

    /** As a compound move writes them: equal items together, where the first of them is. */
    private int[] inWrittenOrder(int[] picks) {
        return IntStream.of(picks)
                .boxed()
                .sorted(Comparator.comparingInt(item -> isByPlace() ? item : items.indexOf(items.get(item))))
                .mapToInt(item -> item)
                .toArray();
    }

    /** The choice of the items with these words and of that target, or null if there is none. */
    @Nullable
    Choice find(List<String> words, @Nullable String target) {
        if (compound != null || words.size() < least || words.size() > most || (targets == null) != (target == null)) {
            return null;
        }
        List<String> left = new ArrayList<>(words);
        int[] picks = IntStream.range(0, items.size())
                .filter(item -> left.remove(word(item)))
                .toArray();
        if (!left.isEmpty()) {
            return null;
        }
        List<Move> moves = new ArrayList<>();
        listWithTargets(inWrittenOrder(picks), moves);
        return moves.stream()
                .map(Choice.class::cast)
                .filter(choice ->
                        Objects.equals(target, choice.target().map(Names::word).orElse(null)))
                .findFirst()
                .orElse(null);
    }

    /** Whether it is the game's own compound, or has more than one way to pick several items. */
    boolean isCompound() {
        return compound != null || (most > 1 && items.size() > least);
    }

    /** The offer as a compound whose moves are {@link Choice}s, or nothing if all its moves are listed. */
    Optional<Compound<Move>> asCompound() {
        if (compound != null) {
            return Optional.of(compound.map(this::made));
        } else if (!isCompound()) {
            return Optional.empty();
        }
        List<Move> picks = new ArrayList<>();
        for (int item = 0; item < items.size(); item++) {
            picks.add(pick(item));
        }
        Text title = Names.title(verb);
        return Optional.of(Compound.<Move, Move>of(
                title, List.of(new Compound.Group<>(verb, title, picks, least, most)), picked -> {
                    List<String> words = new ArrayList<>();
                    picked.groups().get(0).forEach(pick -> words.add(pick.text()));
                    return Optional.ofNullable(find(words, null));
                }));
    }

    /** The item as one pick of a compound move. */
    Move pick(int item) {
        return Move.of(word(item), label(item));
    }

    /** The choice of a move that the game's own compound made. */
    Choice made(Move move) {
        return new Choice(this, NO_PICKS, -1, move);
    }
}
