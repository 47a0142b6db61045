package org.parlour.api.script;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Seating;

/** The scene of a game that draws nothing itself: a panel for each seat, what lies on the table, and the viewer's hands. */
final class DefaultTable {
    private DefaultTable() {}

    static List<Part> parts(Script script, Seats viewer) {
        Store store = script.runner.store;
        List<Panel> panels = new ArrayList<>();
        script.seats().forEach(seat -> panels.add(script.panel(seat, viewer)));
        List<Part> parts = new ArrayList<>(List.of(Seating.of(panels)));
        for (Counter counter : store.counters) {
            if (counter.owner == null) {
                parts.add(Note.of("counter-" + parts.size(), reading(counter)));
            }
        }
        List<Card> piles = new ArrayList<>();
        List<Part> hands = new ArrayList<>();
        for (Zone<?> zone : store.zones) {
            if (!isHeld(zone, viewer) && !isLaidOut(zone) && isOffered(script, zone, viewer)) {
                parts.add(zone.part(viewer));
            } else if (zone.owner == null && isPile(zone)) {
                piles.addAll(zone.faces(viewer));
            } else if (zone.owner == null && (!zone.isEmpty() || zone.kind == Zone.Kind.SUPPLY)) {
                parts.add(zone.part(viewer));
            } else if (isHeld(zone, viewer) && !zone.isEmpty()) {
                // The last part lies nearest to the viewer, and a game names its main hand first.
                hands.add(0, zone.part(viewer));
            }
        }
        if (!piles.isEmpty()) {
            parts.add(Hand.of("piles", Text.of("parlour.script.piles"), piles));
        }
        parts.addAll(hands);
        return parts;
    }

    static Panel panel(Script script, Seat seat, Seats viewer) {
        Panel panel = Panel.of(seat).choosing(script.choices(viewer, seat));
        for (Counter counter : script.runner.store.counters) {
            if (counter.owner == seat) {
                panel = panel.fact(reading(counter));
            }
        }
        List<Card> cards = new ArrayList<>();
        for (Zone<?> zone : script.runner.store.zones) {
            if (zone.owner != seat || zone.isEmpty()) {
                continue;
            }
            if (!isLaidOut(zone)) {
                panel = panel.fact(count(zone, viewer));
            }
            boolean showsTop = zone.kind == Zone.Kind.DISCARDS && !isOffered(script, zone, viewer);
            if (!isHeld(zone, viewer) && (isLaidOut(zone) || showsTop)) {
                zone.faces(viewer).stream()
                        .filter(card -> card.pileSize().isEmpty())
                        .map(DefaultTable::small)
                        .forEach(cards::add);
            }
        }
        return panel.cards(cards);
    }

    private static Text count(Zone<?> zone, Seats viewer) {
        Text title = Names.title(zone.name);
        if (zone.kind == Zone.Kind.HAND && zone.size() == 1) {
            // "Bid: 1" would read as the bid itself.
            List<Object> thing = Names.shown(zone.knownTo(viewer));
            return Text.of(thing.isEmpty() ? "parlour.script.count.hidden" : "parlour.script.count", title, thing);
        }
        List<?> known = isHeld(zone, viewer) || zone.kind == Zone.Kind.DISCARDS ? List.of() : zone.knownTo(viewer);
        return known.isEmpty()
                ? Text.of("parlour.script.count", title, zone.size())
                : Text.of("parlour.script.count.known", title, zone.size(), Names.shown(known));
    }

    /** A panel has no room for a card's sentence, which becomes its tooltip. */
    private static Card small(Card card) {
        return card.text().equals(Text.NONE) ? card : card.about(card.text()).text(Text.NONE);
    }

    private static boolean isOffered(Script script, Zone<?> zone, Seats viewer) {
        return script.choices(viewer).stream().anyMatch(choice -> choice.offer.isFrom(zone));
    }

    private static Text reading(Counter counter) {
        return Text.of("parlour.script.count", Names.title(counter.name), counter.get());
    }

    /** Its cards lie side by side. Any other zone is spread out on the table only while it is chosen from. */
    private static boolean isLaidOut(Zone<?> zone) {
        return zone.kind == Zone.Kind.ROW || zone.kind == Zone.Kind.SUPPLY || zone.kind == Zone.Kind.OUTWARD_HAND;
    }

    private static boolean isPile(Zone<?> zone) {
        return zone.kind == Zone.Kind.PILE || zone.kind == Zone.Kind.BAG || zone.kind == Zone.Kind.DISCARDS;
    }

    private static boolean isHeld(Zone<?> zone, Seats viewer) {
        return zone.owner != null
                && viewer.contains(zone.owner)
                && (zone.kind == Zone.Kind.HAND || zone.kind == Zone.Kind.OUTWARD_HAND);
    }
}
