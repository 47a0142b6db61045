package org.parlour.api.script;

import java.util.List;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.internal.script.Onlooker;

/** Tells an onlooker what one seat knows of a script's counters, values and zones. */
record KnownFacts(Runner runner, Seat seat, Onlooker onlooker) {
    void report() {
        for (Counter counter : runner.store.counters) {
            onlooker.value(counter.name, counter.owner, counter.get());
        }
        for (Store.Unnamed value : runner.store.unnamed) {
            onlooker.value(
                    value.type().getSimpleName(), value.owner(), value.value().get());
        }
        for (Zone<?> zone : runner.store.zones) {
            onlooker.value(zone.name, zone.owner, zone.size());
            if (zone.isEmpty()) {
                continue;
            }
            if (zone.isSeenBy(Seats.of(seat))) {
                seen(zone, zone.sections.cards());
            } else if (zone.kind != Zone.Kind.BAG) {
                remembered(zone, runner.knowledge(Seats.of(seat)).slots(zone.sections.inlet()));
            }
        }
    }

    /** Of the discards only the top is shown, since the rest are many and seldom matter. */
    @SuppressWarnings("ReferenceEquality") // Equal cards that are not the same are only told of twice.
    private void seen(Zone<?> zone, Object[] cards) {
        for (int from = 0, to = 1; to <= cards.length && zone.kind != Zone.Kind.DISCARDS; to++) {
            if (to == cards.length || cards[to] != cards[from]) {
                onlooker.cards(zone.name, zone.owner, cards[from], to - from);
                from = to;
            }
        }
        if (zone.kind == Zone.Kind.OUTWARD_HAND) {
            for (int index = 0; index < cards.length; index++) {
                onlooker.cardAt(zone.name, zone.owner, index + 1, cards[index]);
            }
            hints(zone, runner.knowledge(Seats.of(seat)).slots(zone.sections.inlet()));
        } else if (zone.kind == Zone.Kind.ROW) {
            onlooker.cardAt(zone.name, zone.owner, 1, cards[0]);
        }
        if (zone.kind == Zone.Kind.ROW || zone.kind == Zone.Kind.DISCARDS) {
            onlooker.cardAt(zone.name, zone.owner, -1, cards[cards.length - 1]);
        }
        lone(zone, cards[0]);
    }

    private void remembered(Zone<?> zone, List<Knowledge.Slot> slots) {
        for (Knowledge.Slot slot : slots) {
            Object face = slot.face();
            if (face != null) {
                onlooker.cards(zone.name, zone.owner, face, 1);
                lone(zone, face);
            }
        }
        hints(zone, slots);
    }

    private void lone(Zone<?> zone, Object card) {
        if (zone.kind == Zone.Kind.HAND && zone.owner != null && zone.size() == 1) {
            onlooker.loneCard(zone.owner, card);
        }
    }

    private void hints(Zone<?> zone, List<Knowledge.Slot> slots) {
        for (int index = 0; index < slots.size() && zone.kind == Zone.Kind.OUTWARD_HAND; index++) {
            int place = index + 1;
            slots.get(index).matched().forEach(hint -> onlooker.hint(zone.name, zone.owner, place, hint.label(), true));
            slots.get(index).missed().forEach(hint -> onlooker.hint(zone.name, zone.owner, place, hint.label(), false));
        }
    }
}
