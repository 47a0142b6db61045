package org.parlour.games.goose;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Seat;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Scene;

/**
 * A race as everyone sees it.
 *
 * @param track what stands on each square, from Start (0) to 63
 * @param pawns one for each seat, in seat order
 * @param dice the latest roll: two faces, or none before the first
 * @param turn who must roll; nobody once the game is over
 * @param winner who reached 63; nobody during the game or after a draw
 */
public record GooseView(
        Variant variant,
        List<Landmark> track,
        List<Pawn> pawns,
        List<Integer> dice,
        Optional<Seat> turn,
        Optional<Seat> winner)
        implements Drawable {
    /** A view with its own copies of the lists. */
    public GooseView {
        track = List.copyOf(track);
        pawns = List.copyOf(pawns);
        dice = List.copyOf(dice);
    }

    /**
     * One player's token.
     *
     * @param via the squares that it passed on its way here, if it made the latest roll
     */
    public record Pawn(Seat seat, int square, Status status, List<Integer> via) {
        /** A pawn with its own copy of the list. */
        public Pawn {
            via = List.copyOf(via);
        }
    }

    /** Whether a player will roll when their turn comes. */
    public enum Status {
        FREE,
        /** At the inn, with a turn still to miss. */
        RESTING,
        /** In the well or the prison. */
        HELD
    }

    @Override
    public Scene scene() {
        return GooseScene.of(this);
    }
}
