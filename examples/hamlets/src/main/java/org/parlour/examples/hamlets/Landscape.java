package org.parlour.examples.hamlets;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.*;
import org.parlour.api.scene.*;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.GameMap.Place;
import org.parlour.api.script.Choice;

/** Draws the table. */
record Landscape(Rules game, Seats viewer) {
    private static final double WALL = 0.16;

    Scene scene() {
        List<Card> tiles = new ArrayList<>();
        for (Tile tile : game.drawn) {
            Side top = game.isDrafting() ? valley().tileAt(game.latest.get()).top() : Side.NORTH;
            Card card = tile.painted(Card.of(tile.text(), tile.label()), top);
            tiles.add(game.isDrafting() ? card : card.choosing(game.choices(viewer)));
        }
        int toCome = Math.max(0, Math.min(game.turnsLeft.get() - 1, game.bag.size()));
        tiles.add(Card.pile("bag", Text.of("to-come"), toCome));
        List<Panel> panels = new ArrayList<>();
        game.seats().forEach(seat -> panels.add(game.panel(seat, viewer)));
        return Scene.of(map(), Seating.of(panels), Group.of("next", Hand.of("tiles", Text.NONE, tiles)))
                .colours("#2c4a3e", "#b5482c")
                .cardBack("back.svg");
    }

    private Valley valley() {
        return game.valley.get();
    }

    /** The tiles and the squares beside them. A tile that is only being tried adds no squares, so the map keeps still. */
    private GameMap map() {
        Valley before = game.isDrafting() ? valley().with(game.latest.get(), null) : valley();
        List<Place> places = new ArrayList<>();
        for (Cell cell : Valley.CELLS) {
            if (before.at(cell) != null || before.isBesideATile(cell)) {
                Spot spot = valley().at(cell) == null ? Spot.empty() : tile(cell);
                places.add(new Place(cell.text(), Shape.of(cell), spot.choosing(game.choices(viewer, cell))));
                Side.ALL.stream()
                        .filter(side -> !Valley.contains(side.of(cell)))
                        .forEach(side -> places.add(wall(cell, side)));
            }
        }
        return GameMap.of("valley", places);
    }

    private Spot tile(Cell cell) {
        Laid laid = valley().tileAt(cell);
        Spot spot = laid.tile().painted(Spot.empty(), laid.top()).about(about(laid));
        List<Land> vacant = new ArrayList<>(Land.FEATURES);
        for (Rules.Settler settler : game.settlers.get()) {
            if (settler.cell().equals(cell)) {
                Token pawn = Token.pawn(settler.owner()).id(cell.text());
                spot = spot.holding(standing(pawn, laid, settler.land()));
                vacant.remove(settler.land());
            }
        }
        if (!cell.equals(game.latest.get())) {
            return spot;
        }
        for (Land land : vacant) {
            for (Choice choice : game.choices(viewer, land)) {
                Token offered = Token.pawn(game.turn.get()).id(choice.text()).emphasis(Emphasis.DIMMED);
                spot = spot.holding(standing(offered.choosing(choice), laid, land));
            }
        }
        return spot.emphasis(Emphasis.MARKED);
    }

    /** Its sides in words, for those who cannot see the picture. */
    private static Text about(Laid laid) {
        return Text.of(
                "sides", Side.ALL.stream().map(side -> laid.on(side).label()).toArray());
    }

    /** Near the first side that the land reaches, which no other land shares. */
    private static Token standing(Token pawn, Laid laid, Land land) {
        Side side = laid.sidesOf(land).get(0);
        return pawn.at(0.5 + 0.3 * side.right, 0.5 - 0.3 * side.up).about(land.label());
    }

    private static Place wall(Cell cell, Side side) {
        List<Shape.Point> corners = Shape.of(cell).points();
        Shape line = Shape.route(
                corners.get(side.quarters()), corners.get(side.turned(1).quarters()), WALL);
        return new Place(cell.text() + "-" + side, line, Spot.empty().colour(Colour.BROWN));
    }
}
