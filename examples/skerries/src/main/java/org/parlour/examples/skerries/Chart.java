package org.parlour.examples.skerries;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.parlour.api.Hex;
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
import org.parlour.api.script.Choice;

/**
 * Draws the table.
 *
 * @param viewer whose hands are shown
 */
record Chart(Voyage game, Seats viewer) {
    Scene draw() {
        List<Part> parts = new ArrayList<>(List.of(
                sea(),
                Seating.of(game.seats().toList().stream().map(this::panel).toList())));
        int round = Math.min(game.rounds, 1 + game.turns.get() / game.seats().size());
        parts.add(Note.of("round", Text.of("scene.round", round, game.rounds)));
        List<Card> market = faces(game.market.cards());
        market.add(Card.pile("stock", Text.of("scene.stock"), game.stock.size()));
        parts.add(Hand.of("market", Text.of("scene.market"), market));
        if (viewer.size() == 1) {
            Skipper own = game.skippers.of(viewer.first());
            parts.add(Hand.of("hand", Text.of("scene.hand"), faces(own.hand.cards())));
            parts.add(Note.hint(hint(own)));
        } else {
            viewer.forEach(seat -> parts.add(Hand.of(
                    "hand-" + seat.index(),
                    Text.of("scene.hand-of", seat),
                    faces(game.skippers.of(seat).hand.cards()))));
        }
        return Scene.of(parts).backdrop("sea.svg");
    }

    private boolean isAsked(String question) {
        return viewer.size() == 1
                && game.phase().name().equals(question)
                && game.phase().acting().overlaps(viewer);
    }

    /** A question with one answer says why, since it may answer itself. */
    private Text hint(Skipper own) {
        List<Good> wanted = isAsked("answer") ? game.offer.get().orElseThrow().wanted() : List.of();
        int freeRoutes = isAsked("act") ? game.freeRoutes.get() : 0;
        Text goods = own.goods().isEmpty() ? Text.of("scene.nothing") : Good.counted(own.goods());
        if (!own.canPay(wanted)) {
            return Text.of("scene.cannot-give", goods, Good.counted(wanted));
        }
        if (isAsked("act") && game.choices(viewer).size() == 1 && !game.mayOffer(viewer.first())) {
            return Text.of(own.goods().isEmpty() ? "scene.no-goods" : "scene.offered", goods);
        }
        return Text.of(freeRoutes > 0 ? "scene.free" : "scene.goods", goods, freeRoutes);
    }

    private GameMap sea() {
        Sea sea = game.sea.get();
        List<Place> places = new ArrayList<>();
        Set<Hex> fog = new TreeSet<>();
        sea.isles().forEach((hex, isle) -> {
            Spot spot = icon(isle.good()).label(Text.plain(isle.worth())).colour(isle.good().colour);
            places.add(new Place(
                    hex.text(),
                    Shape.of(hex),
                    sea.keeper(hex)
                            .map(keeper -> spot.holding(Token.pawn(keeper).id(hex.text())))
                            .orElse(spot)));
            hex.neighbours().stream().filter(sea::isInFog).forEach(fog::add);
        });
        fog.forEach(hex -> places.add(new Place(
                hex.text(),
                Shape.of(hex),
                Spot.empty().symbol(Text.plain("?")).about(Text.of("scene.fog")).emphasis(Emphasis.DIMMED))));
        sea.routes()
                .forEach((edge, owner) -> places.add(
                        new Place(edge.text(), Shape.of(edge), Spot.empty().holding(Token.disc(owner)))));
        for (Choice choice : game.choices(viewer)) {
            if (choice.verb().equals("route") && choice.items().get(0) instanceof Hex.Edge edge) {
                places.add(new Place(edge.text(), Shape.of(edge), Spot.empty().choosing(choice)));
            }
        }
        return GameMap.of("sea", places);
    }

    private Panel panel(Seat seat) {
        Skipper skipper = game.skippers.of(seat);
        Panel panel = Panel.of(seat).fact(Text.of("scene.points", game.openScore(seat)));
        panel = panel.fact(
                viewer.size() > 1
                        ? Text.of("scene.in-hand", game.inHand(seat))
                        : Text.of("scene.cards", skipper.hand.size()));
        boolean trades = isAsked("act") && viewer.contains(seat) && game.mayOffer(seat);
        for (Good good : Good.ALL) {
            int count = Collections.frequency(skipper.goods(), good);
            Spot counter = icon(good).label(Text.plain(count));
            panel = panel.counter(trades && count > 0 ? counter.choosing(good) : counter);
        }
        List<Card> holdings = new ArrayList<>();
        skipper.holdings.forEach(card ->
                holdings.add(Card.of("held-" + holdings.size(), card.label()).about(card.rule())));
        return panel.cards(holdings);
    }

    private List<Card> faces(List<Deed> cards) {
        List<Card> faces = new ArrayList<>();
        for (Deed card : cards) {
            faces.add(Card.of(
                            card.text() + "-" + Collections.frequency(cards.subList(0, faces.size()), card),
                            card.label())
                    .cost(card.cost().isEmpty() ? Text.NONE : Good.counted(card.cost()))
                    .text(card.rule())
                    .picture((card.effect() == Deed.Effect.GAIN || card.effect() == Deed.Effect.YIELD
                                    ? card.good().text()
                                    : card.effectWord())
                            + ".svg")
                    .choosing(game.choices(viewer, card))
                    .choosing(isAsked("discard") && card.cost().isEmpty() ? List.of(card) : List.of()));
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
