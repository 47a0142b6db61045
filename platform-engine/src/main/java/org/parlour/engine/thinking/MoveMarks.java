package org.parlour.engine.thinking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Move;
import org.parlour.api.Seat;

/** Which moves each seat has made in the current iteration, so that a move learns from playouts in which it came later (RAVE). */
final class MoveMarks {
    private static final int MOST_MOVES = 20_000;

    /** One seat's move, in any position. */
    static final class Mark {
        int iteration;
    }

    private final List<Map<Move, Mark>> bySeat = new ArrayList<>();

    MoveMarks(int players) {
        for (int seat = 0; seat < players; seat++) {
            bySeat.add(new HashMap<>());
        }
    }

    Mark of(Seat seat, Move move) {
        Map<Move, Mark> marks = bySeat.get(seat.index());
        return marks.size() < MOST_MOVES
                ? marks.computeIfAbsent(move, any -> new Mark())
                : marks.getOrDefault(move, new Mark());
    }
}
