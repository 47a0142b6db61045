package org.parlour.api.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.parlour.api.Move;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Hand;
import org.parlour.api.script.Knowledge.Slot;

/** Draws one zone's cards as a viewer sees and remembers them, each with the moves that choose it. */
final class ZoneDrawing {
    private final Zone<?> zone;
    private final Seats viewer;
    private final List<Choice> choices;
    private final List<Card> cards = new ArrayList<>();
    private final Map<String, Integer> copies = new HashMap<>();

    private ZoneDrawing(Zone<?> zone, Seats viewer, List<Choice> choices) {
        this.zone = zone;
        this.viewer = viewer;
        this.choices = choices;
        choices.removeIf(choice -> !choice.offer.isFrom(zone));
    }

    static Hand part(Zone<?> zone, Seats viewer, List<Choice> choices) {
        String id = zone.owner == null ? zone.name : zone.name + "-" + zone.owner.index();
        return Hand.of(id, Narrator.title(zone), cards(zone, viewer, choices));
    }

    static List<Card> cards(Zone<?> zone, Seats viewer, List<Choice> choices) {
        ZoneDrawing drawing = new ZoneDrawing(zone, viewer, choices);
        switch (zone.kind) {
            case PILE, BAG -> drawing.pile();
            case DISCARDS -> drawing.discards();
            case SUPPLY -> drawing.supply();
            case OUTWARD_HAND -> drawing.outwardHand();
            case HAND, ROW -> drawing.hand();
        }
        return drawing.cards;
    }

    private void hand() {
        List<?> known = zone.knownTo(viewer);
        known.forEach(card -> cards.add(face(card)));
        if (known.size() < zone.size()) {
            cards.add(backs(zone.size() - known.size()));
        }
    }

    /** Under its back lie the top cards, as far down as the viewer knows them all. */
    private void pile() {
        cards.add(backs(zone.size()));
        zone.slots(viewer).stream()
                .map(Slot::face)
                .takeWhile(Objects::nonNull)
                .forEach(card -> cards.add(face(card).about(Text.of("parlour.script.on-top", Names.title(zone.name)))));
        offered(cards.size() - 1);
    }

    private void discards() {
        if (zone.isEmpty()) {
            cards.add(backs(0));
        } else if (choices.isEmpty()) {
            Text name = Text.of("parlour.script.top-of", Names.title(zone.name), Names.label(zone.top()));
            cards.add(face(zone.top()).label(name).count(zone.size()));
        }
        offered(0);
    }

    /** While the viewer may choose from a pile, it is spread out. */
    private void offered(int drawn) {
        if (!choices.isEmpty()) {
            cards.subList(cards.size() - drawn, cards.size()).clear();
            choices.get(0).offer.items.forEach(card -> cards.add(face(card)));
        }
    }

    private void supply() {
        Map<Object, Integer> counts = new TreeMap<>(Names::compare);
        Objects.requireNonNull(zone.kinds).get().forEach(card -> counts.put(card, 0));
        zone.forEach(card -> counts.merge(card, 1, Integer::sum));
        counts.forEach((card, count) ->
                cards.add(face(card).count(count).emphasis(count == 0 ? Emphasis.DIMMED : Emphasis.PLAIN)));
    }

    private void outwardHand() {
        List<Slot> slots = zone.slots(viewer);
        for (int index = 0; index < slots.size(); index++) {
            Object known = zone.isSeenBy(viewer)
                    ? zone.all().get(index)
                    : slots.get(index).face();
            String place = Integer.toString(index + 1);
            Card card = known == null ? Card.of(id("back"), Text.of("parlour.script.place", place)) : drawn(known);
            List<Text> matched = labels(slots.get(index).matched());
            List<Text> missed = labels(slots.get(index).missed());
            card = matched.isEmpty() ? card : card.label(Text.of("parlour.script.hinted", card.label(), matched));
            card = missed.isEmpty() ? card : card.about(Text.of("parlour.script.not", missed));
            cards.add(card.choosing(moves(place)));
        }
    }

    private static List<Text> labels(List<Change.Hint> hints) {
        return List.of(hints.stream().map(Change.Hint::label).distinct().toArray(Text[]::new));
    }

    private Card backs(int count) {
        return Card.pile(id("back"), Names.title(zone.name), count);
    }

    private Card face(Object card) {
        return drawn(card).choosing(moves(Names.word(card)));
    }

    private Card drawn(Object card) {
        Card plain = Card.of(id(Names.word(card)), Names.label(card));
        return card instanceof Face face ? face.draw(plain) : plain;
    }

    /** It has the zone's name, since several zones may share a panel. */
    private String id(String word) {
        return zone.name + "-" + word + "-" + copies.merge(word, 1, Integer::sum);
    }

    /** Where several are chosen at once, a card stands for its own pick. */
    private List<Move> moves(String word) {
        Set<Move> moves = new LinkedHashSet<>();
        for (Choice choice : choices) {
            Offer offer = choice.offer;
            if (offer.most == 1 || offer.items.size() <= offer.least) {
                if (choice.words().contains(word)) {
                    moves.add(choice);
                }
            } else {
                IntStream.range(0, offer.items.size())
                        .filter(item -> offer.word(item).equals(word))
                        .mapToObj(offer::pick)
                        .forEach(moves::add);
            }
        }
        return List.copyOf(moves);
    }
}
