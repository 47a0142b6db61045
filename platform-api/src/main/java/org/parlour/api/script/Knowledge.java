package org.parlour.api.script;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.parlour.api.script.Change.Hint;
import org.parlour.api.script.Change.Transfer;

/**
 * What one viewer knows of where the cards are. It is given only what that viewer saw, so it cannot know more.
 *
 * <p>Each card is either known, or belongs to a pool: a group of cards whose faces are known but not which is which.
 * When the viewer cannot tell which of two pools a card came from, the two become one. That is all that is forgotten.
 */
final class Knowledge {
    /** One card. It has a face or a pool. */
    record Slot(@Nullable Object face, @Nullable Pool pool, List<Hint> matched, List<Hint> missed) {
        Slot(@Nullable Object face, @Nullable Pool pool) {
            this(face, pool, List.of(), List.of());
        }

        boolean isHinted() {
            return !matched.isEmpty() || !missed.isEmpty();
        }

        boolean admits(Object card) {
            return matched.stream().allMatch(hint -> hint.faces().contains(card))
                    && missed.stream().noneMatch(hint -> hint.faces().contains(card));
        }

        Pool unknown() {
            return Objects.requireNonNull(pool).merged();
        }
    }

    private final List<List<Slot>> sections = new ArrayList<>();

    /** Knows only how many cards each section has. */
    Knowledge(Object[][] cards) {
        Slot blank = new Slot(null, new Pool());
        for (Object[] section : cards) {
            sections.add(new ArrayList<>(Collections.nCopies(section.length, blank)));
        }
    }

    Knowledge(Knowledge original) {
        IdentityHashMap<Pool, Pool> copies = new IdentityHashMap<>();
        for (List<Slot> section : original.sections) {
            List<Slot> slots = new ArrayList<>(section);
            slots.replaceAll(slot -> slot.face() != null
                    ? slot
                    : new Slot(
                            null, copies.computeIfAbsent(slot.unknown(), Pool::copy), slot.matched(), slot.missed()));
            sections.add(slots);
        }
    }

    /** What the viewer knows of each card of the section. The caller does not change the list. */
    List<Slot> slots(int section) {
        return sections.get(section);
    }

    /** The faces that the section is known to have. */
    List<Object> faces(int section) {
        List<Object> faces = new ArrayList<>();
        for (Slot slot : slots(section)) {
            if (slot.face() != null) {
                faces.add(slot.face());
            }
        }
        return faces;
    }

    /** Whether the transfer, as the viewer sees it, would show a card that they did not know to be there. */
    boolean isNews(Transfer seen) {
        if (seen.card() == null || seen.from() == Transfer.NEW) {
            return false;
        }
        return seen.taken() >= 0
                ? slots(seen.from()).get(seen.taken()).face() == null
                : !faces(seen.from()).contains(seen.card());
    }

    /** Takes in a change as the viewer saw it. */
    void learn(Change seen) {
        if (seen instanceof Transfer transfer) {
            follow(transfer);
        } else if (seen instanceof Hint hint) {
            mark(hint);
        } else {
            slots(Store.ASIDE).clear();
        }
    }

    /** Takes in a transfer, and gives the card's face if the viewer saw or remembers it. */
    @Nullable
    Object follow(Transfer seen) {
        Slot slot = take(seen);
        if (seen.from() != seen.to() && slot.isHinted()) {
            slot = new Slot(slot.face(), slot.pool());
        }
        List<Slot> section = slots(seen.to());
        section.add(seen.put() < 0 ? section.size() : seen.put(), slot);
        return slot.face();
    }

    /** Looks at a section's cards, but for those that are null. */
    void see(int section, boolean mixed, @Nullable Object[] cards) {
        List<Slot> aside = slots(Store.ASIDE);
        int before = aside.size();
        for (int index = 0; index < cards.length; index++) {
            int at = mixed ? Transfer.SOME : index;
            if (cards[index] != null) {
                follow(new Transfer(
                        section, at, mixed ? Store.ASIDE : section, at, cards[index], Viewers.EVERYONE, List.of()));
            }
        }
        List<Slot> held = aside.subList(before, aside.size());
        slots(section).addAll(held);
        held.clear();
    }

    private Slot take(Transfer seen) {
        Object card = seen.card();
        if (seen.from() == Transfer.NEW) {
            return new Slot(card, card == null ? Pool.oneOf(seen.options()) : null);
        }
        List<Slot> section = slots(seen.from());
        int index = seen.taken();
        if (index < 0 && card != null) {
            index = find(section, card);
        } else if (index < 0) {
            forget(section, index == Transfer.SOME && section.size() > 1);
            index = section.size() - 1;
        }
        Slot slot = section.remove(index);
        if (card == null || slot.face() != null) {
            return slot;
        }
        slot.unknown().remove(card);
        return new Slot(card, null, slot.matched(), slot.missed());
    }

    /** Which card of a mixed section was seen to leave. One that is known goes first, as it may have been that one. */
    private static int find(List<Slot> section, Object card) {
        int found = -1;
        int unknown = section.size() - 1;
        for (int index = 0; index < section.size(); index++) {
            if (card.equals(section.get(index).face())) {
                return index;
            }
        }
        for (int index = 0; index < section.size(); index++) {
            if (section.get(index).face() == null) {
                Pool pool = section.get(index).unknown();
                unknown = index;
                if (found < 0 && pool.mayHave(card)) {
                    found = index;
                } else if (found >= 0 && pool != section.get(found).unknown() && pool.mayHave(card)) {
                    section.get(found).unknown().absorb(pool);
                }
            }
        }
        return found < 0 ? unknown : found;
    }

    /**
     * One of a mixed section's cards leaves unseen, so any of them may now be anywhere that the others may be. The pools
     * are merged even if all the cards go together: a seat that watches them go may have to merge them, and must never
     * know less than a spectator.
     */
    private static void forget(List<Slot> section, boolean knownCardsToo) {
        Pool all = null;
        for (int index = 0; index < section.size(); index++) {
            Slot slot = section.get(index);
            if (slot.face() == null) {
                all = all == null ? slot.unknown() : all;
                all.absorb(slot.unknown());
            } else if (knownCardsToo) {
                all = all == null ? new Pool() : all;
                all.add(slot.face());
                section.set(index, new Slot(null, all));
            }
        }
    }

    private void mark(Hint hint) {
        List<Slot> section = slots(hint.section());
        for (int index = 0; index < section.size(); index++) {
            Slot slot = section.get(index);
            List<Hint> matched = new ArrayList<>(slot.matched());
            List<Hint> missed = new ArrayList<>(slot.missed());
            (hint.matches().contains(index) ? matched : missed).add(hint);
            section.set(index, new Slot(slot.face(), slot.pool(), matched, missed));
        }
    }
}
