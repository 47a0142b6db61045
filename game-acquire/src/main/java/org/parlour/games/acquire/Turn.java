package org.parlour.games.acquire;

import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Text;

/** A turn: check for deadlock, place a tile, buy shares, refill the rack. */
final class Turn {
    private Turn() {}

    static Stage begin(Seat seat, Tabletop table, Context context) {
        if (!table.board().playable(table.racks().of(seat)).isEmpty()) {
            return new Placing(seat);
        }
        if (isDeadlocked(table)) {
            context.tell("log.deadlock");
            return Ending.score(seat, Text.of("log.deadlock"), table, context);
        }
        context.tell("log.cannot-place", seat);
        return Buying.begin(seat, table);
    }

    static Stage finish(Seat seat, Tabletop table, Context context) {
        table.racks().refill(seat, table.board().dead(), context);
        return begin(seat.next(table.players()), table, context);
    }

    /** Nobody can place a tile, and nobody will get a new one in place of a dead one. */
    private static boolean isDeadlocked(Tabletop table) {
        Tiles held = table.racks().held();
        return table.board().playable(held).isEmpty()
                && (table.racks().bag().isEmpty()
                        || !held.overlaps(table.board().dead()));
    }
}
