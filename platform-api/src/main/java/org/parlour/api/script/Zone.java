package org.parlour.api.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Hand;

/**
 * A place where cards, tiles or other things lie: a hand, a pile, a bag, a row, discards or a supply. The method of
 * {@link Script} that makes it says who sees into it. A card that moves is seen by whoever sees either zone, and the
 * log tells each viewer that much.
 *
 * <p>The rules may read any zone, and that shows nobody anything. What they then tell or ask does.
 *
 * @param <T> a card: any immutable value with {@code equals}. See {@link Face}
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
    final Sections sections;
    private final Runner runner;
    private final @Nullable Zone<T> refill;

    /** Each kind of card that a supply has been given, so that it is still drawn when none is left. */
    final @Nullable Value<List<Object>> kinds;

    Zone(Runner runner, String name, @Nullable Seat owner, Kind kind, long viewers, @Nullable Zone<T> refill) {
        this.runner = runner;
        this.name = name;
        this.owner = owner;
        this.kind = kind;
        this.viewers = viewers;
        this.refill = refill;
        boolean ordered = kind == Kind.ROW || kind == Kind.DISCARDS || kind == Kind.OUTWARD_HAND;
        sections = new Sections(runner, kind == Kind.PILE, !ordered, viewers);
        kinds = kind == Kind.SUPPLY ? new Value<>(runner, List.of()) : null;
        runner.store.zones.add(this);
    }

    /** How many cards it has, which everyone knows. */
    public int size() {
        return sections.size();
    }

    /** Whether it has no cards. */
    public boolean isEmpty() {
        return size() == 0;
    }

    /** Its cards as they are now: a row's from first to last, and the rest sorted. A pile's say nothing of its order. */
    public List<T> cards() {
        return all();
    }

    /**
     * Those of its cards that pass the test. Give a question this list as it is: an answer from a copy would be public.
     */
    public List<T> where(Predicate<? super T> test) {
        return all().where(test);
    }

    /** Whether it has such a card. */
    public boolean contains(T card) {
        return all().contains(card);
    }

    /** How many of its cards pass the test. */
    public int count(Predicate<? super T> test) {
        noteRead();
        int count = 0;
        for (Object card : sections.cards()) {
            count += test.test(cast(card)) ? 1 : 0;
        }
        return count;
    }

    /** The total of a number over its cards, such as their points. */
    public int sum(ToIntFunction<? super T> number) {
        noteRead();
        int sum = 0;
        for (Object card : sections.cards()) {
            sum += number.applyAsInt(cast(card));
        }
        return sum;
    }

    /**
     * The last card of a row, the top one of discards, or the only card of any zone. For a pile, see
     * {@link #revealTop}.
     */
    public T top() {
        if (isEmpty() || (size() > 1 && isMixed())) {
            throw new IllegalStateException(name + " has " + size()
                    + " cards and no top one to read. For a pile, use deal, showTop or revealTop");
        }
        noteRead();
        return cast(sections.cards()[size() - 1]);
    }

    /** For a view: the cards that the viewer sees here, or remembers to be here. */
    public List<T> knownTo(Seats viewer) {
        if (isSeenBy(viewer)) {
            return copyOf(sections.cards());
        }
        List<T> known = new ArrayList<>();
        slots(viewer).forEach(slot -> Optional.ofNullable(slot.face()).ifPresent(face -> known.add(cast(face))));
        return List.copyOf(known);
    }

    /**
     * For a scene: a row of its cards as the viewer sees them, under its name. Each carries the moves that choose it.
     */
    public Hand part(Seats viewer) {
        return ZoneDrawing.part(this, viewer, runner.choices(viewer));
    }

    /**
     * For a scene: the cards of {@link #part} alone, for a {@link org.parlour.api.scene.Panel} or a row of your own.
     */
    public List<Card> faces(Seats viewer) {
        return ZoneDrawing.cards(this, viewer, runner.choices(viewer));
    }

    /** Brings cards into the game. Everyone knows what they are. In a pile they are shuffled in. */
    public void add(Iterable<? extends T> cards) {
        Object[] added = Offer.arrayOf(cards).clone();
        if (isMixed()) {
            Arrays.sort(added, Names::compare);
        }
        sections.create(added, Viewers.EVERYONE, List.of());
        if (kinds != null) {
            kinds.set(List.of(Stream.concat(kinds.get().stream(), Stream.of(added))
                    .distinct()
                    .toArray()));
        }
        runner.narrator.moved(null, this, Viewers.EVERYONE, added);
    }

    /** Brings so many copies of a card into the game. */
    public void add(int copies, T card) {
        add(Collections.nCopies(copies, card));
    }

    /**
     * Adds one of the faces to this hand at random, as a die is rolled under a cup, and gives it. Only those who see
     * the hand learn which it is.
     */
    public T roll(List<? extends T> faces) {
        T face = faces.get(runner.draw(faces.toArray()));
        addSecret(face, List.copyOf(faces));
        runner.narrator.moved(null, this, viewers, face);
        noteRead();
        return face;
    }

    /** Takes all its cards out of the game, unseen by those who do not see them here. */
    public void clear() {
        sections.moveAll(Store.ASIDE, viewers);
    }

    /**
     * Moves one of its cards to another zone: to the end of a row, or the top of a pile. Taking a card out of a pile in
     * this way shuffles that pile.
     */
    public void move(T card, Zone<T> to) {
        carry(card, to, to.sections.inlet(), Sections.LAST, viewers | to.viewers);
    }

    /** Moves some of its cards to another zone, one after another. */
    public void move(List<? extends T> cards, Zone<T> to) {
        Object[] moved = Offer.arrayOf(cards);
        for (Object card : moved) {
            sections.move(card, to.sections.inlet(), Sections.LAST, viewers | to.viewers);
        }
        runner.narrator.moved(this, to, viewers | to.viewers, moved);
    }

    /** Moves a card and shows it to everyone, even from one hidden zone to another. */
    public void moveOpenly(T card, Zone<T> to) {
        carry(card, to, to.sections.inlet(), Sections.LAST, Viewers.EVERYONE);
    }

    /** Moves a card to the bottom of a pile, or the start of a row. */
    public void moveUnder(T card, Zone<T> to) {
        carry(card, to, to.kind == Kind.PILE ? to.sections.bottom : to.sections.middle, 0, viewers | to.viewers);
    }

    /** Moves all its cards, and gives them. */
    public List<T> moveAll(Zone<T> to) {
        // Cards that have no order are given one by chance where it would be a secret.
        if (kind == Kind.PILE
                ? !to.isMixed() || to.kind == Kind.PILE
                : isMixed() && (to.kind == Kind.PILE || to.kind == Kind.OUTWARD_HAND)) {
            return deal(size(), to);
        }
        Object[] moved = sections.moveAll(to.sections.inlet(), viewers | to.viewers);
        runner.narrator.moved(this, to, viewers | to.viewers, moved);
        return to.arrived(moved);
    }

    /**
     * Moves so many cards to another zone: from its top, or at random if it has no order. A pile that runs out is made
     * anew from its discards. If there are still too few cards, it moves those that there are.
     *
     * @return the cards that moved, in the order that they have in the other zone
     */
    public List<T> deal(int count, Zone<T> to) {
        Object[] dealt = new Object[Math.max(0, Math.min(count, size()))];
        for (int index = 0; index < dealt.length; index++) {
            dealt[index] = sections.draw(to.sections.inlet(), viewers | to.viewers);
        }
        runner.narrator.moved(this, to, viewers | to.viewers, dealt);
        if (dealt.length >= count || refill == null || refill.isEmpty()) {
            return to.arrived(dealt);
        }
        refill.shuffleInto(this);
        Object[] rest = Offer.arrayOf(deal(Math.min(count - dealt.length, size()), to));
        return to.arrived(Stream.of(dealt, rest).flatMap(Stream::of).toArray());
    }

    /** Moves all its cards into a pile or a bag, and shuffles that. {@code deck.shuffleInto(deck)} only shuffles. */
    public void shuffleInto(Zone<T> pile) {
        if (pile.kind != Kind.PILE && pile.kind != Kind.BAG) {
            throw new IllegalArgumentException(pile.name + " is no pile or bag, so it cannot be shuffled");
        }
        pile.sections.shuffle();
        if (pile != this) {
            sections.moveAll(pile.sections.middle, viewers);
        }
        runner.narrator.shuffled(this, pile);
    }

    /** Exchanges all the cards of this hand for those of another hand. */
    public void swap(Zone<T> other) {
        pass(List.of(this, other), List.of(other, this));
    }

    /** Shows all its cards to everyone, and gives them. They stay in the zone, and a pile is shuffled. */
    public List<T> reveal() {
        return show(Viewers.EVERYONE);
    }

    /** Shows one of its cards to everyone. It stays in the zone, and a pile is shuffled. */
    public void reveal(T card) {
        sections.show(card, Viewers.EVERYONE);
        runner.narrator.shown(this, Viewers.EVERYONE, Viewers.EVERYONE, card);
    }

    /** Lets one seat look at all its cards, and gives them. A pile is shuffled. */
    public List<T> showTo(Seat seat) {
        return show(Viewers.of(seat));
    }

    /** Shows everyone the top cards of a pile, and gives them, the top one first. They stay where they are. */
    public List<T> revealTop(int count) {
        return showTop(count, Viewers.EVERYONE);
    }

    /** Lets one seat look at the top cards of a pile, and gives them, the top one first. They stay where they are. */
    public List<T> showTop(int count, Seat seat) {
        return showTop(count, Viewers.of(seat));
    }

    /**
     * Gives a hint, as in Hanabi: tells everyone which cards of this hand are among the faces. It is for a
     * {@linkplain Script#hand(String, Seats) hand that its holder cannot see}.
     *
     * @param label what the faces have in common, such as "red". The cards that match show it from then on
     * @return the places of the cards that match, from 1
     */
    public List<Integer> hint(Text label, Collection<? extends T> faces) {
        if (kind != Kind.OUTWARD_HAND) {
            throw new IllegalStateException(
                    "A hint points at cards of a hand that its holder cannot see, which " + name + " is not");
        }
        List<Integer> matches = new ArrayList<>();
        List<Integer> places = new ArrayList<>();
        for (int index = 0; index < size(); index++) {
            if (faces.contains(sections.cards()[index])) {
                matches.add(index);
                places.add(index + 1);
            }
        }
        runner.record(new Change.Hint(sections.middle, label, List.copyOf(faces), matches));
        runner.narrator.hinted(this, label, places);
        return List.copyOf(places);
    }

    @Override
    public Iterator<T> iterator() {
        return all().iterator();
    }

    /** Moves the cards of some hands to others, all at once. */
    static <T> void pass(List<Zone<T>> sources, List<Zone<T>> destinations) {
        sources.get(0).runner.drafting.confirm();
        List<Object[]> passed = new ArrayList<>();
        for (int index = 0; index < sources.size(); index++) {
            Zone<T> from = sources.get(index);
            if (from.kind != Kind.HAND || destinations.get(index).kind != Kind.HAND) {
                throw new IllegalArgumentException("Only hands are swapped or passed. For other zones, use moveAll");
            }
            passed.add(from.sections.moveAll(Store.ASIDE, from.viewers | destinations.get(index).viewers));
        }
        for (int index = sources.size() - 1; index >= 0; index--) {
            Zone<T> to = destinations.get(index);
            to.sections.takeBack(passed.get(index).length, sources.get(index).viewers | to.viewers);
        }
        for (int index = 0; index < sources.size(); index++) {
            sources.get(index).runner.narrator.passed(sources.get(index), destinations.get(index), passed.get(index));
        }
    }

    Cards<T> all() {
        return new Cards<>(this, sections.cards(), null);
    }

    boolean isMixed() {
        return sections.mixed;
    }

    boolean isSeenBy(Seats viewer) {
        return viewers == Viewers.EVERYONE || (viewers & Viewers.of(viewer)) != 0;
    }

    /** What the viewer knows of each card: of a pile's from its top, and of a hand's with those that it knows first. */
    List<Knowledge.Slot> slots(Seats viewer) {
        if (kind == Kind.BAG) {
            return List.of();
        }
        List<Knowledge.Slot> slots = new ArrayList<>(runner.knowledge(viewer).slots(sections.inlet()));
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
            sections.showAll(viewers | Viewers.of(seat));
        }
    }

    /** Brings in a card that only those who see this hand know. The others know that it is one of the options. */
    void addSecret(Object card, List<Object> options) {
        if (kind != Kind.HAND && viewers != Viewers.EVERYONE) {
            throw new IllegalStateException(
                    "A secret that is chosen or rolled goes in a hand, which " + name + " is not");
        }
        sections.create(new Object[] {card}, viewers, options);
    }

    void noteRead() {
        if (viewers != Viewers.EVERYONE) {
            runner.noteRead(viewers);
        }
    }

    private void carry(T card, Zone<T> to, int section, int place, long seenBy) {
        sections.move(card, section, place, seenBy);
        runner.narrator.moved(this, to, seenBy, card);
    }

    private List<T> show(long audience) {
        sections.showAll(audience | viewers);
        runner.narrator.shown(this, audience, audience | viewers, sections.cards());
        return all();
    }

    private List<T> showTop(int count, long audience) {
        if (kind != Kind.PILE) {
            throw new IllegalStateException(name + " is no pile, so it has no top to show");
        }
        Object[] shown = sections.showTop(count, audience);
        runner.narrator.shown(this, audience, audience, shown);
        return new Cards.OnTop<>(this, shown);
    }

    /** Cards that have just come here, as a list that knows where they lie. */
    private List<T> arrived(Object[] cards) {
        if (kind == Kind.PILE) {
            return new Cards.OnTop<>(this, cards);
        }
        if (!isMixed()) {
            int[] places = new int[cards.length];
            Arrays.setAll(places, index -> size() - cards.length + index);
            return new Cards<>(this, cards, places);
        }
        Object[] sorted = cards.clone();
        Arrays.sort(sorted, Names::compare);
        return new Cards<>(this, sorted, null);
    }

    @SuppressWarnings("unchecked") // Only a T is ever put in.
    private List<T> copyOf(Object[] cards) {
        return (List<T>) List.of(cards);
    }

    @SuppressWarnings("unchecked") // Only a T is ever put in.
    private T cast(Object card) {
        return (T) card;
    }
}
