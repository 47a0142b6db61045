package org.parlour.api.script;

import org.parlour.api.Seat;
import org.parlour.api.Seats;

/** Sets of those who see something, as bits: one for each seat, and one for spectators. */
final class Viewers {
    static final long NOBODY = 0;
    static final long EVERYONE = -1;

    /** The viewer's number for a spectator. A seat's is its index. */
    static final int SPECTATOR = Integer.SIZE;

    private Viewers() {}

    static long of(Seat seat) {
        return 1L << seat.index();
    }

    static long of(Seats seats) {
        long viewers = NOBODY;
        for (Seat seat : seats) {
            viewers |= of(seat);
        }
        return viewers;
    }

    static boolean include(long viewers, int viewer) {
        return (viewers >>> viewer & 1) != 0;
    }

    static Seats among(long viewers, Seats seats) {
        Seats among = Seats.NONE;
        for (Seat seat : seats) {
            among = include(viewers, seat.index()) ? among.with(seat) : among;
        }
        return among;
    }
}
