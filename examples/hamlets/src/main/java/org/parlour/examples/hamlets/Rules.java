package org.parlour.examples.hamlets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.parlour.api.*;
import org.parlour.api.script.*;
import org.parlour.examples.hamlets.Valley.Feature;

/** The rules, in the order of the rule book. */
final class Rules extends Script {
    private static final int TURNS = 36;
    private static final int SETTLERS = 4;
    private static final Cell MIDDLE = new Cell(3, 3);

    record Settler(Seat owner, Cell cell, Land land) {
        boolean isIn(Feature feature) {
            return land == feature.land() && feature.cells().contains(cell);
        }
    }

    final Zone<Tile> bag = bag("bag");
    final Zone<Tile> drawn = row("drawn");
    final PerSeat<Counter> points = perSeat(seat -> counter("points", 0));
    final PerSeat<Counter> atHome = perSeat(seat -> counter("settlers", SETTLERS));
    final Value<List<Settler>> settlers = value(List.of());
    final Value<Seat> turn = value(Seat.FIRST);
    final Counter turnsLeft = counter("turns", TURNS - TURNS % seats().size());
    final Value<Valley> valley = value(Valley.EMPTY.with(MIDDLE, new Laid(Tile.GREEN, Side.NORTH)));
    final Value<Cell> latest = value(MIDDLE);

    Rules(Setup setup) {
        super(setup);
    }

    @Override
    protected void setUp() {
        for (Tile tile : Tile.values()) {
            bag.add(tile.copies, tile);
        }
    }

    @Override
    protected void step() {
        if (turnsLeft.get() == 0 || bag.isEmpty()) {
            scoreWhatIsOpenAndEnd();
        }
        Seat me = turn.get();
        quietly(() -> bag.deal(1, drawn));
        Tile tile = drawn.top();
        List<Cell> squares = valley.get().squaresFor(tile);
        if (squares.isEmpty()) {
            tell("fits-nowhere", me, tile);
        } else {
            draft(() -> quietly(() -> takeTurn(me, tile, squares)));
            turnsLeft.add(-1);
            turn.set(next(me));
        }
        quietly(drawn::clear);
    }

    private void takeTurn(Seat me, Tile tile, List<Cell> squares) {
        ask(me, "lay")
                .option("lay", squares, cell -> valley.get().turnsFor(tile, cell), (cell, top) -> {
                    valley.set(valley.get().with(cell, new Laid(tile, top)));
                    latest.set(cell);
                    tell("lays", me, tile, cell);
                })
                .choose();
        List<Land> vacant = new ArrayList<>();
        for (Land land : valley.get().tileAt(latest.get()).features()) {
            Feature feature = valley.get().feature(latest.get(), land);
            if (feature.closed()) {
                score(feature);
            } else if (hasRoom(feature, me)) {
                vacant.add(land);
            }
        }
        if (!vacant.isEmpty() && atHome.of(me).get() > 0) {
            ask(me, "settle").orElse("confirm").maybe(vacant).ifPresent(land -> settle(me, land));
        }
    }

    /** A road or a hamlet takes a settler only while it has none. A wood takes one from each player. */
    private boolean hasRoom(Feature feature, Seat me) {
        List<Seat> owners = ownersIn(feature);
        return feature.land() == Land.WOOD ? !owners.contains(me) : owners.isEmpty();
    }

    private void settle(Seat me, Land land) {
        List<Settler> all = new ArrayList<>(settlers.get());
        all.add(new Settler(me, latest.get(), land));
        settlers.set(List.copyOf(all));
        atHome.of(me).add(-1);
        tell("settles", me, land);
    }

    /** A wood pays everyone in it, and anything else those with the most settlers. Then they all go home. */
    private void score(Feature feature) {
        List<Seat> owners = ownersIn(feature);
        int most = 1;
        for (Seat owner : owners) {
            most = Math.max(most, Collections.frequency(owners, owner));
        }
        int worth = feature.closed() ? feature.worth() : feature.worth() / 2;
        Cell where = feature.cells().get(0);
        for (Seat seat : seats()) {
            if (Collections.frequency(owners, seat) >= (feature.land() == Land.WOOD ? 1 : most)) {
                points.of(seat).add(worth);
                tell(feature.closed() ? "scores" : "scores-open", seat, worth, feature.land(), where);
            }
            atHome.of(seat).add(Collections.frequency(owners, seat));
        }
        settlers.set(settlers.get().stream()
                .filter(settler -> !settler.isIn(feature))
                .toList());
    }

    private void scoreWhatIsOpenAndEnd() {
        List<Settler> out = settlers.get();
        for (Settler settler : out) {
            score(valley.get().feature(settler.cell(), settler.land()));
        }
        // The last picture of the valley shows who lived where.
        settlers.set(out);
        end(Outcome.highest(points.scores(Counter::get)));
    }

    /** One for each settler in it. */
    private List<Seat> ownersIn(Feature feature) {
        return settlers.get().stream()
                .filter(settler -> settler.isIn(feature))
                .map(Settler::owner)
                .toList();
    }

    @Override
    protected View view(Seats viewer) {
        return new Landscape(this, viewer).scene();
    }
}
