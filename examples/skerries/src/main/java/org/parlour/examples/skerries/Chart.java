package org.parlour.examples.skerries;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.parlour.api.Hex;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.GameMap;
import org.parlour.api.scene.GameMap.Place;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Seating;
import org.parlour.api.scene.Shape;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Token;

/**
 * Draws the table.
 *
 * @param viewer whose hands are shown
 * @param moves those that the viewer can make on it
 * @param items the viewer's cards or goods that can be picked for a discard or a trade
 */
record Chart(Table table, Seats viewer, List<Action> moves, List<? extends Move> items) {
    /** Draws it for a viewer from whom an open offer wants these goods, if any. */
    Scene draw(int round, int freeRoutes, List<Good> wanted) {
        List<Part> parts = new ArrayList<>(List.of(
                sea(),
                Seating.of(table.seats().toList().stream().map(this::panel).toList())));
        parts.add(Note.of("round", Text.of("scene.round", round, table.rounds)));
        List<Card> market = faces(table.market, "buy");
        market.add(Card.pile("stock", Text.of("scene.stock"), table.stock.pileSize()));
        parts.add(Hand.of("market", Text.of("scene.market"), market));
        if (viewer.size() == 1) {
            Seat own = viewer.first();
            parts.add(Hand.of("hand", Text.of("scene.hand"), faces(table.chest.hand(own), "play")));
            parts.add(Note.hint(hint(table.of(own), freeRoutes, wanted)));
        }
        return Scene.of(parts).backdrop("sea.svg");
    }

    /** A question with one answer says why, since it may answer itself. */
    private Text hint(Skipper own, int freeRoutes, List<Good> wanted) {
        Text goods = own.goods.isEmpty() ? Text.of("scene.nothing") : Good.counted(own.goods);
        if (!own.canPay(wanted)) {
            return Text.of("scene.cannot-give", goods, Good.counted(wanted));
        }
        if (moves.size() == 1 && items.isEmpty()) {
            return Text.of(own.goods.isEmpty() ? "scene.no-goods" : "scene.offered", goods);
        }
        return Text.of(freeRoutes > 0 && !moves.isEmpty() ? "scene.free" : "scene.goods", goods, freeRoutes);
    }

    private GameMap sea() {
        List<Place> places = new ArrayList<>();
        Set<Hex> fog = new TreeSet<>();
        table.sea.isles.forEach((hex, isle) -> {
            Spot spot = icon(isle.good()).label(Text.plain(isle.worth())).colour(isle.good().colour);
            places.add(new Place(
                    hex.text(),
                    Shape.of(hex),
                    table.sea
                            .keeper(hex)
                            .map(keeper -> spot.holding(Token.pawn(keeper).id(hex.text())))
                            .orElse(spot)));
            hex.neighbours().stream()
                    .filter(next -> Sea.isCharted(next) && !table.sea.isles.containsKey(next))
                    .forEach(fog::add);
        });
        fog.forEach(hex -> places.add(new Place(
                hex.text(),
                Shape.of(hex),
                Spot.empty().symbol(Text.plain("?")).about(Text.of("scene.fog")).emphasis(Emphasis.DIMMED))));
        table.sea.routes.forEach((edge, owner) ->
                places.add(new Place(edge.text(), Shape.of(edge), Spot.empty().holding(Token.disc(owner)))));
        for (Action move : moves) {
            if (move instanceof Action.Lay lay) {
                places.add(new Place(
                        lay.edge().text(), Shape.of(lay.edge()), Spot.empty().choosing(lay)));
            }
        }
        return GameMap.of("sea", places);
    }

    private Panel panel(Seat seat) {
        Skipper skipper = table.of(seat);
        List<Deed> hand = table.chest.hand(seat);
        Panel panel = Panel.of(seat).fact(Text.of("scene.points", table.openScore(seat)));
        panel = panel.fact(
                viewer.size() > 1
                        ? Text.of("scene.in-hand", table.worth(seat, hand))
                        : Text.of("scene.cards", hand.size()));
        for (Good good : Good.ALL) {
            Spot counter = icon(good).label(Text.plain(skipper.count(good)));
            panel = panel.counter(viewer.contains(seat) && items.contains(good) ? counter.choosing(good) : counter);
        }
        List<Card> holdings = new ArrayList<>();
        skipper.holdings.forEach(card ->
                holdings.add(Card.of("held-" + holdings.size(), card.label()).about(card.rule())));
        return panel.cards(holdings);
    }

    private List<Card> faces(List<Deed> cards, String verb) {
        List<Card> faces = new ArrayList<>();
        for (Deed card : cards) {
            Action use = new Action.Use(verb, card);
            faces.add(Card.of(
                            card.text() + "-" + Collections.frequency(cards.subList(0, faces.size()), card),
                            card.label())
                    .cost(card.cost().isEmpty() ? Text.NONE : Good.counted(card.cost()))
                    .text(card.rule())
                    .picture((card.effect() == Deed.Effect.GAIN || card.effect() == Deed.Effect.YIELD
                                    ? card.good().text()
                                    : card.effectWord())
                            + ".svg")
                    .choosing(moves.contains(use) ? List.of(use) : List.of())
                    .choosing(items.contains(card) ? List.of(card) : List.of()));
        }
        return faces;
    }

    private static Spot icon(Good good) {
        return Spot.empty()
                .picture(good.text() + ".svg")
                .symbol(Text.of("sign." + good.text()))
                .about(good.label());
    }
}
