package org.parlour.engine.simulation;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/** Notes what one seat chooses in a game, and then bars it from each kind of move in turn, for {@link Worth}. */
final class RestrictedPlay {
    /**
     * What one game shows of one kind of move.
     *
     * @param change what the bar does to the seat's win: 1, 0 or -1
     * @param isLaterUse whether the seat had chosen the same thing by another kind, before this one was first open
     */
    record Effect(int change, boolean isLaterUse) {}

    private final Seat seat;

    /** The kinds that the seat could choose among, and whether it ever chose each. */
    private final Map<String, Boolean> kinds = new TreeMap<>();

    /** What the chosen kinds name after their first word: {@code forge}, for {@code buy forge}. */
    private final Set<String> chosenThings = new HashSet<>();

    private final Set<String> laterUses = new HashSet<>();

    private @Nullable String barred;

    /** The bots move along one seat a game, so the measured seat moves at another pace to meet each in each seat. */
    RestrictedPlay(long game, int players) {
        this.seat = Seat.of((int) (game / players % players));
    }

    boolean measures(Seat mover) {
        return mover.equals(seat);
    }

    void note(Set<String> open, String chosen) {
        for (String kind : open) {
            if (!kinds.containsKey(kind)
                    && thing(kind).filter(chosenThings::contains).isPresent()) {
                laterUses.add(kind);
            }
            kinds.merge(kind, kind.equals(chosen), Boolean::logicalOr);
        }
        thing(chosen).ifPresent(chosenThings::add);
    }

    /** Whether the game is being played again. */
    boolean isBarring() {
        return barred != null;
    }

    boolean bars(Seat mover, Move move) {
        return barred != null && measures(mover) && move.moveKind().equals(barred);
    }

    /** For each kind that was open to the seat. */
    Map<String, Effect> effects(Seats usualWinners, Supplier<Seats> playAgain) {
        int won = usualWinners.contains(seat) ? 1 : 0;
        Map<String, Effect> effects = new TreeMap<>();
        kinds.forEach((kind, chosen) -> {
            barred = kind;
            int change = chosen ? (playAgain.get().contains(seat) ? 1 : 0) - won : 0;
            effects.put(kind, new Effect(change, laterUses.contains(kind)));
        });
        return effects;
    }

    private static Optional<String> thing(String kind) {
        int space = kind.indexOf(' ');
        return space < 0 ? Optional.empty() : Optional.of(kind.substring(space + 1));
    }
}
