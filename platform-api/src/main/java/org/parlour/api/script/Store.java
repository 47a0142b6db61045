package org.parlour.api.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;

/**
 * All that a script remembers from step to step. Zones keep their cards in sections, and counters and values have one
 * place each. A section's array is never changed, so copies share it.
 */
final class Store {
    static final Object[] NO_CARDS = {};

    /** The section that is always empty. It stands in for the top and bottom of a zone that is no pile. */
    static final int EMPTY = 0;

    /** The section for cards that have left the game in this step, or are being held up to be shown. */
    static final int ASIDE = 1;

    /**
     * A part of a zone.
     *
     * @param mixed whether its order means nothing. It is then kept sorted. Otherwise the top card is the last
     */
    record Section(boolean mixed, long viewers) {}

    /** The contents at one moment. Its arrays are never changed. */
    @SuppressWarnings("ArrayRecordComponent") // Snapshots are not compared.
    record Snapshot(Object[][] cards, Object[] values) {}

    /** One of the script's values, which is known by the class of what it first held. */
    record Unnamed(Class<?> type, @Nullable Seat owner, Value<?> value) {}

    final List<Section> sections = new ArrayList<>();
    final List<Zone<?>> zones = new ArrayList<>();
    final List<Counter> counters = new ArrayList<>();
    final List<Unnamed> unnamed = new ArrayList<>();
    private final List<Object> firstValues = new ArrayList<>();

    private Object[][] cards = {};
    private Object[] values = {};

    /** The checkpoint: the contents at the beginning of the step. */
    private Object[][] savedCards = {};

    private Object[] savedValues = {};
    private boolean sealed;

    Store() {
        addSection(true, Viewers.EVERYONE);
        addSection(false, Viewers.NOBODY);
    }

    int addSection(boolean mixed, long viewers) {
        requireOpen();
        sections.add(new Section(mixed, viewers));
        return sections.size() - 1;
    }

    int addValue(Object first) {
        requireOpen();
        firstValues.add(first);
        return firstValues.size() - 1;
    }

    private void requireOpen() {
        if (sealed) {
            throw new IllegalStateException(
                    "A zone, counter or value is made after the match has begun. Make it once, in a final field of the script");
        }
    }

    /** Whether any zone is hidden. A lone bag is only chance: everyone knows what is in it. */
    boolean hasSecrets() {
        List<Zone<?>> hidden = new ArrayList<>(zones);
        hidden.removeIf(zone -> zone.viewers == Viewers.EVERYONE);
        return hidden.size() > 1 || hidden.stream().anyMatch(zone -> zone.kind != Zone.Kind.BAG);
    }

    /** The contents before the setup. */
    Snapshot first() {
        Object[][] empty = new Object[sections.size()][];
        Arrays.fill(empty, NO_CARDS);
        return new Snapshot(empty, firstValues.toArray());
    }

    Snapshot snapshot() {
        return new Snapshot(cards.clone(), values.clone());
    }

    Snapshot checkpoint() {
        return new Snapshot(savedCards.clone(), savedValues.clone());
    }

    /** Makes these the contents and the checkpoint. */
    void restore(Snapshot snapshot) {
        cards = snapshot.cards().clone();
        values = snapshot.values().clone();
        savedCards = cards.clone();
        savedValues = values.clone();
        sealed = true;
    }

    void saveCheckpoint() {
        System.arraycopy(cards, 0, savedCards, 0, cards.length);
        System.arraycopy(values, 0, savedValues, 0, values.length);
    }

    void rollBack() {
        System.arraycopy(savedCards, 0, cards, 0, cards.length);
        System.arraycopy(savedValues, 0, values, 0, values.length);
    }

    Object value(int place) {
        return values[place];
    }

    void setValue(int place, Object value) {
        values[place] = value;
    }

    /** The section's cards. The caller does not change the array. */
    Object[] cards(int section) {
        return cards[section];
    }

    boolean isMixed(int section) {
        return sections.get(section).mixed();
    }

    Object remove(int section, int index) {
        Object[] before = cards[section];
        Object[] after = new Object[before.length - 1];
        System.arraycopy(before, 0, after, 0, index);
        System.arraycopy(before, index + 1, after, index, after.length - index);
        setCards(section, after);
        return before[index];
    }

    /** In a mixed section, the index is ignored. */
    void insert(int section, int index, Object card) {
        Object[] before = cards[section];
        int at = index;
        if (isMixed(section)) {
            int found = Arrays.binarySearch(before, card, Names::compare);
            at = found < 0 ? -found - 1 : found;
        }
        Object[] after = new Object[before.length + 1];
        System.arraycopy(before, 0, after, 0, at);
        System.arraycopy(before, at, after, at + 1, before.length - at);
        after[at] = card;
        setCards(section, after);
    }

    /** Adds cards at the end of a section, or in their order if it is mixed. */
    void insertAll(int section, Object[] added) {
        Object[] after = Arrays.copyOf(cards[section], cards[section].length + added.length);
        System.arraycopy(added, 0, after, cards[section].length, added.length);
        if (isMixed(section)) {
            Arrays.sort(after, Names::compare);
        }
        setCards(section, after);
    }

    void setCards(int section, Object[] contents) {
        cards[section] = contents;
    }
}
