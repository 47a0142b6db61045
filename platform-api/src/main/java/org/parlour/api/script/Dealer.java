package org.parlour.api.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Dice;
import org.parlour.api.script.Knowledge.Slot;

/** Lays out all the cards at random, in a way that fits what one viewer knows. */
final class Dealer {
    private record Unknown(int section, int index, Slot slot) {}

    private final List<Store.Section> sections;
    private final Object[][] known;

    /** Those with hints come first, while there are still faces that fit them. */
    private final List<Unknown> unknown = new ArrayList<>();

    private final BitSet incomplete = new BitSet();

    Dealer(Knowledge knowledge, List<Store.Section> sections) {
        this.sections = sections;
        known = new Object[sections.size()][];
        for (int section = 0; section < known.length; section++) {
            List<Slot> slots = knowledge.slots(section);
            known[section] = new Object[slots.size()];
            for (int index = 0; index < slots.size(); index++) {
                Slot slot = slots.get(index);
                if (slot.face() == null) {
                    unknown.add(new Unknown(section, index, slot));
                    incomplete.set(section);
                } else {
                    known[section][index] = slot.face();
                }
            }
            if (!incomplete.get(section)) {
                sort(known, section);
            }
        }
        unknown.sort(
                Comparator.comparingInt((Unknown card) -> -card.slot().matched().size())
                        .thenComparingInt(card -> -card.slot().missed().size()));
    }

    /** The cards of each section, or null if the hints could not be met this time. */
    Object @Nullable [][] deal(Dice dice) {
        Object[][] cards = known.clone();
        incomplete.stream().forEach(section -> cards[section] = known[section].clone());
        IdentityHashMap<Pool, List<Object>> left = new IdentityHashMap<>();
        for (Unknown card : unknown) {
            List<Object> faces = left.computeIfAbsent(card.slot().unknown(), pool -> pool.guess(dice));
            Object face =
                    card.slot().isHinted() ? drawFitting(card.slot(), faces, dice) : dice.draw(faces, Names::word);
            if (face == null) {
                return null;
            }
            cards[card.section()][card.index()] = face;
        }
        incomplete.stream().forEach(section -> sort(cards, section));
        return cards;
    }

    private static @Nullable Object drawFitting(Slot slot, List<Object> faces, Dice dice) {
        List<Object> fitting = new ArrayList<>(faces);
        fitting.removeIf(face -> !slot.admits(face));
        if (fitting.isEmpty()) {
            return null;
        }
        Object face = dice.pick(fitting, Names::word);
        faces.remove(face);
        return face;
    }

    private void sort(Object[][] cards, int section) {
        if (sections.get(section).mixed()) {
            Arrays.sort(cards[section], Names::compare);
        }
    }
}
