package org.parlour.api.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Hand;
import org.parlour.api.script.Change.Transfer;

/**
 * A place where cards, tiles or other things lie, made by one of {@link Script}'s methods, which says who sees into it.
 * A card that moves is seen by whoever sees either zone, and the log tells each viewer that much.
 *
 * <p>The rules may read any zone, and that shows nobody anything. What they then tell or ask does.
 *
 * @param <T> see {@link Face}
 */
public final class Zone<T> implements Iterable<T> {
    enum Kind {
        HAND,
        /** A hand that its holder cannot see, whose cards therefore keep their places. */
        OUTWARD_HAND,
        PILE,
        BAG,
        ROW,
        DISCARDS,
        SUPPLY
    }

    final String name;
    final @Nullable Seat owner;
    final Kind kind;
    final long viewers;
    private final Runner runner;
    private final Store store;

    /** A pile has three sections: cards put under it, shuffled cards, and cards on its top. Other zones have one. */
    private final int bottom;

    private final int middle;
    private final int top;
    private final @Nullable Zone<T> refill;

    Zone(Runner runner, String name, @Nullable Seat owner, Kind kind, long viewers, @Nullable Zone<T> refill) {
        this.runner = runner;
        this.store = runner.store;
        this.name = name;
        this.owner = owner;
        this.kind = kind;
        this.viewers = viewers;
        this.refill = refill;
        bottom = kind == Kind.PILE ? store.addSection(false, viewers) : Store.EMPTY;
        middle = store.addSection(kind != Kind.ROW && kind != Kind.DISCARDS && kind != Kind.OUTWARD_HAND, viewers);
        top = kind == Kind.PILE ? store.addSection(false, viewers) : Store.EMPTY;
        store.zones.add(this);
    }

    /** How many cards it has, which everyone knows. */
    public int size() {
        return store.cards(bottom).length + store.cards(middle).length + store.cards(top).length;
    }

    /** Whether it has no cards. */
    public boolean isEmpty() {
        return size() == 0;
    }

    /** Its cards as they are now: a row's from first to last, and the rest sorted. A pile's say nothing of its order. */
    public List<T> cards() {
        return all();
    }

    /** Those of its cards that pass the test. Give a question these, not a list of your own, to keep its answer secret. */
    public List<T> where(Predicate<? super T> test) {
        Cards<T> all = all();
        return all.keep(index -> test.test(all.unread.get(index)));
    }

    /** Whether it has such a card. */
    public boolean contains(T card) {
        return all().contains(card);
    }

    /** How many of its cards pass the test. */
    public int count(Predicate<? super T> test) {
        return sum(card -> test.test(card) ? 1 : 0);
    }

    /** The total of a number over its cards, such as their points. */
    public int sum(ToIntFunction<? super T> number) {
        noteRead();
        int sum = 0;
        for (T card : all().unread) {
            sum += number.applyAsInt(card);
        }
        return sum;
    }

    /** The card that a row or the discards got last, or the only one in any zone. */
    public T top() {
        if (isEmpty() || (size() > 1 && (kind == Kind.PILE || isMixed()))) {
            throw new IllegalStateException(name + " has " + size()
                    + " cards and no top one to read. For a pile, use deal, showTop or revealTop");
        }
        return all().get(size() - 1);
    }

    /** The cards that the viewer sees here or remembers seeing, for a view of your own. */
    public List<T> knownTo(Seats viewer) {
        if (isSeenBy(viewer)) {
            return List.copyOf(all().unread);
        }
        List<T> known = new ArrayList<>();
        slots(viewer).forEach(slot -> Optional.ofNullable(slot.face()).ifPresent(face -> known.add(cast(face))));
        return List.copyOf(known);
    }

    /** Its cards as the viewer sees them, with whatever they may choose lit, as a part of the scene. */
    public Hand part(Seats viewer) {
        return ZoneDrawing.part(this, viewer, runner.choices(viewer));
    }

    /** The same cards, for a {@link org.parlour.api.scene.Panel} or a row of your own. */
    public List<Card> faces(Seats viewer) {
        return ZoneDrawing.cards(this, viewer, runner.choices(viewer));
    }

    /** Brings cards into the game. Everyone knows what they are. In a pile they are shuffled in. */
    public void add(Iterable<? extends T> cards) {
        List<T> added = Offer.listOf(cards);
        if (isMixed()) {
            added.sort(Names::compare);
        }
        added.forEach(card -> create(card, Viewers.EVERYONE, List.of()));
        runner.narrator.moved(null, this, added, Viewers.EVERYONE);
    }

    /** Brings so many copies of a card into the game. */
    public void add(int copies, T card) {
        add(Collections.nCopies(copies, card));
    }

    /** Puts one of the faces in a hand by chance, as a die is rolled under a cup. Only those who see the hand learn which. */
    public T roll(List<? extends T> faces) {
        T face = faces.get(runner.draw(faces.toArray()));
        addSecret(face, faces);
        noteRead();
        return face;
    }

    /** Takes all its cards out of the game, unseen by those who do not see them here. */
    public void clear() {
        while (!isEmpty()) {
            int section = topSection();
            transfer(section, store.cards(section).length - 1, Transfer.SOME, Store.ASIDE, Integer.MAX_VALUE, viewers);
        }
    }

    /** Moves one of its cards to another zone: to the end of a row, or the top of a pile. A pile that it leaves is shuffled. */
    public void move(T card, Zone<T> to) {
        carry(card, to, false, viewers | to.viewers);
    }

    /** Moves some of its cards, one after another. */
    public void move(List<? extends T> cards, Zone<T> to) {
        List<T> moved = Offer.listOf(cards);
        for (T card : moved) {
            transfer(middle, find(card), Transfer.SOME, to.inlet(), Integer.MAX_VALUE, viewers | to.viewers);
        }
        runner.narrator.moved(this, to, moved, viewers | to.viewers);
    }

    /** Moves a card while everyone watches, whichever zones they see. */
    public void moveOpenly(T card, Zone<T> to) {
        carry(card, to, false, Viewers.EVERYONE);
    }

    /** Moves a card to the bottom of a pile, or the start of a row. */
    public void moveUnder(T card, Zone<T> to) {
        carry(card, to, true, viewers | to.viewers);
    }

    /** Moves all its cards, and gives them. */
    public List<T> moveAll(Zone<T> to) {
        // Sorted cards must not keep that order where it would be a secret.
        if (kind == Kind.PILE ? !store.isMixed(to.inlet()) : isMixed() && to.keepsSecretOrder()) {
            return deal(size(), to);
        }
        List<T> moved = empty(to, to.inlet());
        runner.narrator.moved(this, to, moved, viewers | to.viewers);
        return handOver(moved, to);
    }

    /**
     * Moves so many cards from its top, or at random if it has none, and gives them. A pile that runs out is made anew
     * from its discards. If there are too few cards, it moves those that there are.
     */
    public List<T> deal(int count, Zone<T> to) {
        List<T> dealt = new ArrayList<>();
        int told = 0;
        while (dealt.size() < count && (!isEmpty() || (refill != null && !refill.isEmpty()))) {
            if (isEmpty()) {
                runner.narrator.moved(this, to, dealt.subList(told, dealt.size()), viewers | to.viewers);
                told = dealt.size();
                Objects.requireNonNull(refill).shuffleInto(this);
            }
            int section = topSection();
            Object[] cards = store.cards(section);
            int index = store.isMixed(section) ? runner.draw(cards) : cards.length - 1;
            dealt.add(transfer(section, index, Transfer.SOME, to.inlet(), Integer.MAX_VALUE, viewers | to.viewers));
        }
        runner.narrator.moved(this, to, dealt.subList(told, dealt.size()), viewers | to.viewers);
        return handOver(dealt, to);
    }

    /** Moves all its cards into a pile or a bag, and shuffles that. To shuffle a pile alone, name it twice. */
    public void shuffleInto(Zone<T> pile) {
        if (pile.kind != Kind.PILE && pile.kind != Kind.BAG) {
            throw new IllegalArgumentException(pile.name + " is no pile or bag, so it cannot be shuffled");
        }
        pile.shuffle();
        if (pile != this) {
            empty(pile, pile.middle);
        }
        runner.narrator.shuffled(this, pile);
    }

    /** Shows all its cards to everyone, and gives them. They stay where they are. */
    public List<T> reveal() {
        return show(Viewers.EVERYONE);
    }

    /** Shows one of its cards to everyone. */
    public void reveal(T card) {
        int index = find(card);
        transfer(middle, index, Transfer.SOME, middle, index, Viewers.EVERYONE);
        runner.narrator.shown(this, List.of(card), Viewers.EVERYONE, Viewers.EVERYONE);
    }

    /** Lets one seat look at all its cards, and gives them. */
    public List<T> showTo(Seat seat) {
        return show(Viewers.of(seat));
    }

    /** Shows everyone so many cards of a pile, or as many as it has, and gives them from the top. They stay there. */
    public List<T> revealTop(int count) {
        return showTop(count, Viewers.EVERYONE);
    }

    /** Lets one seat look at so many cards of a pile, and gives them from the top. */
    public List<T> showTop(int count, Seat seat) {
        return showTop(count, Viewers.of(seat));
    }

    /**
     * Tells everyone which cards of a hand that its holder cannot see are among these faces, and gives their places, from
     * 1. The cards are drawn with the label from then on.
     */
    public List<Integer> hint(Text label, Collection<? extends T> faces) {
        if (kind != Kind.OUTWARD_HAND) {
            throw new IllegalStateException(
                    "A hint points at cards of a hand that its holder cannot see, which " + name + " is not");
        }
        List<Integer> matches = new ArrayList<>();
        List<Integer> places = new ArrayList<>();
        for (int index = 0; index < size(); index++) {
            if (faces.contains(store.cards(middle)[index])) {
                matches.add(index);
                places.add(index + 1);
            }
        }
        runner.record(new Change.Hint(middle, label, List.copyOf(faces), matches));
        runner.narrator.hinted(this, label, places);
        return List.copyOf(places);
    }

    @Override
    public Iterator<T> iterator() {
        return all().iterator();
    }

    @SuppressWarnings("unchecked") // Only a T is ever put in.
    Cards<T> all() {
        if (kind != Kind.PILE) {
            return new Cards<>(this, (List<T>) Arrays.asList(store.cards(middle)), null);
        }
        List<Object> cards = new ArrayList<>();
        sections().forEach(section -> Collections.addAll(cards, store.cards(section)));
        cards.sort(Names::compare);
        return new Cards<>(this, (List<T>) cards, null);
    }

    boolean isMixed() {
        return store.isMixed(middle);
    }

    /** From the bottom. */
    List<Integer> sections() {
        return kind == Kind.PILE ? List.of(bottom, middle, top) : List.of(middle);
    }

    boolean isSeenBy(Seats viewer) {
        return viewers == Viewers.EVERYONE || (viewers & Viewers.of(viewer)) != 0;
    }

    /** What the viewer knows of each card that has a place, and of a hand's cards, those that it knows first. */
    List<Knowledge.Slot> slots(Seats viewer) {
        if (kind == Kind.BAG) {
            return List.of();
        }
        Knowledge knowledge = runner.knowledge(viewer);
        List<Knowledge.Slot> slots = new ArrayList<>(knowledge.slots(kind == Kind.PILE ? top : middle));
        if (kind == Kind.PILE) {
            Collections.reverse(slots);
        } else if (isMixed()) {
            slots.sort(Comparator.comparing(Knowledge.Slot::face, Comparator.nullsLast(Names::compare)));
        }
        return slots;
    }

    /** Lets a seat look through it, if it is to choose from cards that it does not see. */
    void openTo(Seat seat) {
        if (kind != Kind.OUTWARD_HAND && !Viewers.include(viewers, seat.index())) {
            shuffle();
            showMiddle(Viewers.of(seat));
        }
    }

    /** Brings in a card that only those who see this hand know. The others know that it is one of the options. */
    void addSecret(T card, List<?> options) {
        if (kind != Kind.HAND && viewers != Viewers.EVERYONE) {
            throw new IllegalStateException(
                    "A secret that is chosen or rolled goes in a hand, which " + name + " is not");
        }
        create(card, viewers, List.copyOf(options));
        runner.narrator.moved(null, this, List.of(card), viewers);
    }

    void noteRead() {
        if (viewers != Viewers.EVERYONE) {
            runner.noteRead();
        }
    }

    private void create(T card, long seenBy, List<Object> options) {
        int put = isMixed() ? Transfer.SOME : store.cards(middle).length;
        runner.record(new Transfer(Transfer.NEW, Transfer.SOME, middle, put, card, seenBy, options));
        store.insert(middle, put, card);
    }

    private void carry(T card, Zone<T> to, boolean under, long seenBy) {
        int section = under && to.kind == Kind.PILE ? to.bottom : to.inlet();
        transfer(middle, find(card), Transfer.SOME, section, under ? 0 : Integer.MAX_VALUE, seenBy);
        runner.narrator.moved(this, to, List.of(card), seenBy);
    }

    /** The card's index in the middle section. Of equal cards in a row, it is the one that was chosen. */
    private int find(T card) {
        // Where in a pile the card lay would be a secret.
        shuffle();
        Object[] cards = store.cards(middle);
        for (int chosen : runner.chosenIndexes(this)) {
            if (cards[chosen].equals(card)) {
                return chosen;
            }
        }
        for (int index = cards.length - 1; index >= 0; index--) {
            if (cards[index].equals(card)) {
                return index;
            }
        }
        throw new IllegalArgumentException(name + " has no " + Names.word(card));
    }

    private void shuffle() {
        while (store.cards(top).length + store.cards(bottom).length > 0) {
            transfer(store.cards(top).length > 0 ? top : bottom, 0, Transfer.SOME, middle, 0, viewers);
        }
    }

    private List<T> empty(Zone<T> to, int section) {
        shuffle();
        List<T> moved = new ArrayList<>();
        int which = store.isMixed(section) ? Transfer.EACH : Transfer.SOME;
        for (int left = size(); left > 0; left--) {
            moved.add(transfer(middle, 0, which, section, Integer.MAX_VALUE, viewers | to.viewers));
        }
        return moved;
    }

    private List<T> show(long audience) {
        shuffle();
        showMiddle(audience);
        runner.narrator.shown(this, all().unread, audience, audience | viewers);
        return audience == Viewers.EVERYONE ? List.copyOf(all().unread) : all();
    }

    /** Mixed cards are held up all at once, or two equal ones would pass for one that is shown twice. */
    private void showMiddle(long audience) {
        int count = store.cards(middle).length;
        boolean mixed = isMixed();
        for (int index = 0; index < count; index++) {
            transfer(middle, mixed ? 0 : index, Transfer.EACH,
                    mixed ? Store.ASIDE : middle,
                    mixed ? Integer.MAX_VALUE : index,
                    audience | viewers);
        }
        for (int left = mixed ? count : 0; left > 0; left--) {
            transfer(Store.ASIDE, store.cards(Store.ASIDE).length - 1, Transfer.SOME, middle, 0, audience | viewers);
        }
    }

    private List<T> showTop(int count, long audience) {
        if (kind != Kind.PILE) {
            throw new IllegalStateException(name + " is no pile, so it has no top to show");
        }
        while (store.cards(top).length < Math.min(count, size())) {
            int section = store.cards(middle).length > 0 ? middle : bottom;
            Object[] cards = store.cards(section);
            transfer(
                    section, section == middle ? runner.draw(cards) : cards.length - 1, Transfer.SOME, top, 0, viewers);
        }
        List<T> shown = new ArrayList<>();
        for (int index = store.cards(top).length - 1; index >= 0 && shown.size() < count; index--) {
            shown.add(transfer(top, index, Transfer.SOME, top, index, audience));
        }
        runner.narrator.shown(this, shown, audience, audience);
        return new Cards.OnTop<>(this, shown);
    }

    /**
     * Moves one card between sections.
     *
     * @param which how to record which card of a mixed section it was
     * @param place its index afterwards, or any greater number for the end
     */
    private T transfer(int from, int index, int which, int to, int place, long seenBy) {
        Object card = store.cards(from)[index];
        int put = store.isMixed(to) ? Transfer.SOME : Math.min(place, store.cards(to).length - (from == to ? 1 : 0));
        runner.record(new Transfer(from, store.isMixed(from) ? which : index, to, put, card, seenBy, List.of()));
        store.insert(to, put, store.remove(from, index));
        List<Integer> chosen = runner.chosenIndexes(this);
        if (!chosen.isEmpty() && from != to) {
            chosen.removeIf(each -> each == index);
            chosen.replaceAll(each -> each > index ? each - 1 : each);
        }
        return cast(card);
    }

    /** Cards that have just come to the zone, as a list that knows where they lie. */
    private List<T> handOver(List<T> cards, Zone<T> to) {
        if (to.kind == Kind.PILE) {
            return new Cards.OnTop<>(to, cards);
        }
        int size = to.size();
        return new Cards<>(
                to,
                cards,
                to.isMixed() ? null : IntStream.range(size - cards.size(), size).toArray());
    }

    private boolean keepsSecretOrder() {
        return kind == Kind.PILE || kind == Kind.OUTWARD_HAND;
    }

    private int inlet() {
        return kind == Kind.PILE ? top : middle;
    }

    private int topSection() {
        return store.cards(top).length > 0 ? top : store.cards(middle).length > 0 ? middle : bottom;
    }

    @SuppressWarnings("unchecked") // Only a T is ever put in.
    private T cast(Object card) {
        return (T) card;
    }
}
