package org.parlour.examples.guilds;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;

/** Draws the table: the supply, what has been played, and the viewer's own cards. */
final class Market {
    private Market() {}

    static Scene scene(Rules game, Seats viewer, Text status) {
        List<Panel> panels = new ArrayList<>();
        List<Part> rows = new ArrayList<>();
        for (Guild guild : game.guilds) {
            // Points are no secret, since everyone sees each card that is gained or lost.
            Panel panel = game.panel(guild.seat, viewer).label(Text.of("points", guild.points()));
            panels.add(panel.cards(List.of()));
            if (!guild.aside.isEmpty()) {
                rows.add(guild.aside.part(viewer));
            }
            if (!guild.held.isEmpty() && viewer.contains(guild.seat)) {
                rows.add(guild.held.part(viewer));
            }
        }
        List<Part> parts =
                new ArrayList<>(List.of(game.supply.part(viewer), Seating.of(panels), Note.of("turn", status)));
        if (viewer.size() == 1) {
            Guild own = game.guilds.of(viewer.first());
            List<Card> piles = new ArrayList<>(own.deck.faces(viewer));
            piles.addAll(own.discards.faces(viewer));
            parts.add(Hand.of("piles", Text.of("piles"), piles));
        }
        parts.add(Hand.of("table", Text.of("name.table"), heaps(game.table.faces(viewer))));
        parts.addAll(rows);
        viewer.forEach(seat -> parts.add(game.guilds.of(seat).hand.part(viewer)));
        return Scene.of(parts).colours("#27475f", "#9c2f3a").cardBack("back.svg");
    }

    /** Cards of one kind lie on each other, so that a long turn does not fill the table. */
    private static List<Card> heaps(List<Card> cards) {
        Map<Text, Card> heaps = new LinkedHashMap<>();
        for (Card card : cards) {
            heaps.merge(
                    card.label(), card, (heap, next) -> heap.count(heap.count().orElse(1) + 1));
        }
        return List.copyOf(heaps.values());
    }
}
