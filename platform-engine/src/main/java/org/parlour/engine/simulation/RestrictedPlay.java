package org.parlour.engine.simulation;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/** Notes what one seat chooses in a game, and then bars it from each kind of move in turn, for {@link Worth}. */
final class RestrictedPlay {
    private final Seat seat;

    /** The kinds that the seat could choose among, and whether it ever chose each. */
    private final Map<String, Boolean> kinds = new TreeMap<>();

    private @Nullable String barred;

    /** The bots move along one seat a game, so the measured seat moves at another pace to meet each in each seat. */
    RestrictedPlay(long game, int players) {
        this.seat = Seat.of((int) (game / players % players));
    }

    boolean measures(Seat mover) {
        return mover.equals(seat);
    }

    void note(Set<String> open, String chosen) {
        open.forEach(kind -> kinds.merge(kind, kind.equals(chosen), Boolean::logicalOr));
    }

    /** Whether the game is being played again. */
    boolean isBarring() {
        return barred != null;
    }

    boolean bars(Seat mover, Move move) {
        return barred != null && measures(mover) && move.moveKind().equals(barred);
    }

    /** By kind, what the bar does to the seat's win: 1, 0 or -1. */
    Map<String, Integer> changes(Seats usualWinners, Supplier<Seats> playAgain) {
        int won = usualWinners.contains(seat) ? 1 : 0;
        Map<String, Integer> changes = new TreeMap<>();
        kinds.forEach((kind, chosen) -> {
            barred = kind;
            changes.put(kind, chosen ? (playAgain.get().contains(seat) ? 1 : 0) - won : 0);
        });
        return changes;
    }
}
