package org.parlour.games.acquire;

import java.util.Arrays;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** The tiles that are not on the board: in the racks, in the bag, or discarded. */
final class Racks {
    static final int RACK_SIZE = 6;

    private final Tiles[] racks;
    /** What was dead when each rack was last refilled. Everyone knows that the rack holds none of it. */
    private final Tiles[] ruledOut;

    private Tiles bag = Tiles.ALL;
    private Tiles discards = Tiles.NONE;

    Racks(int players) {
        racks = new Tiles[players];
        Arrays.fill(racks, Tiles.NONE);
        ruledOut = racks.clone();
    }

    Racks(Racks original) {
        racks = original.racks.clone();
        ruledOut = original.ruledOut.clone();
        bag = original.bag;
        discards = original.discards;
    }

    Tiles of(Seat seat) {
        return racks[seat.index()];
    }

    /** The tiles in all the racks. */
    Tiles held() {
        Tiles held = Tiles.NONE;
        for (Tiles rack : racks) {
            held = held.with(rack);
        }
        return held;
    }

    Tiles bag() {
        return bag;
    }

    Tiles discards() {
        return discards;
    }

    Tile takeFromBag(Dice dice) {
        Tile tile = bag.pick(dice);
        bag = bag.without(tile);
        return tile;
    }

    void add(Seat seat, Tile tile) {
        racks[seat.index()] = of(seat).with(tile);
    }

    void remove(Seat seat, Tile tile) {
        racks[seat.index()] = of(seat).without(tile);
    }

    /** In play order, each player draws a whole rack. */
    void deal(Seat starter, Context context) {
        Seat seat = starter;
        do {
            while (of(seat).size() < RACK_SIZE) {
                add(seat, takeFromBag(context));
            }
            if (context.heard()) {
                tellDraw(seat, of(seat), context);
            }
            seat = seat.next(racks.length);
        } while (seat != starter);
    }

    /** Discards the rack's dead tiles and draws until it is full, discarding any dead tile that is drawn. */
    void refill(Seat seat, Tiles dead, Context context) {
        discard(seat, dead, context);
        while (of(seat).size() < RACK_SIZE && !bag.isEmpty()) {
            Tile tile = takeFromBag(context);
            add(seat, tile);
            if (context.heard()) {
                tellDraw(seat, Tiles.of(tile), context);
            }
            discard(seat, dead, context);
            if (bag.isEmpty()) {
                context.tell("log.bag-empty");
            }
        }
        ruledOut[seat.index()] = dead;
    }

    private void discard(Seat seat, Tiles dead, Context context) {
        if (!of(seat).overlaps(dead)) {
            return;
        }
        for (Tile tile : of(seat).among(dead)) {
            remove(seat, tile);
            discards = discards.with(tile);
            context.tell("log.discards", seat, tile.name());
        }
    }

    private static void tellDraw(Seat seat, Tiles drawn, Context context) {
        context.tell(Seats.of(seat), Text.of("log.draws", seat, drawn.names()), Text.NONE);
    }

    /**
     * Deals the bag and every rack but the viewer's again, keeping their sizes.
     *
     * @param oneOf tiles of which the player on turn is known to hold at least one, or none if nothing is known
     */
    void redeal(Seat viewer, Seat onTurn, Tiles oneOf, Dice dice) {
        Racks before = new Racks(this);
        bag = bag.with(held()).without(of(viewer));
        Arrays.fill(racks, Tiles.NONE);
        racks[viewer.index()] = before.of(viewer);
        if (onTurn != viewer && !oneOf.isEmpty()) {
            dealOne(onTurn, oneOf, dice);
        }
        // A dead tile stays dead, so the latest rack to be refilled has the fewest tiles to choose from. It goes first.
        for (int back = 1; back <= racks.length; back++) {
            Seat seat = Seat.of(Math.floorMod(onTurn.index() - back, racks.length));
            Tiles possible = Tiles.ALL.without(ruledOut[seat.index()]);
            while (of(seat).size() < before.of(seat).size()) {
                dealOne(seat, possible, dice);
            }
        }
    }

    private void dealOne(Seat seat, Tiles possible, Dice dice) {
        Tile tile = bag.among(possible).pick(dice);
        bag = bag.without(tile);
        add(seat, tile);
    }
}
