package org.parlour.engine.coordinator;

import java.util.List;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.input.PluginCall;

/** Finds out, by playing ahead at random, whether a seat may have to decide again before the game ends. */
final class Lookahead {
    private static final int PLAYOUTS = 32;
    private static final int STEPS = 200;

    private Lookahead() {}

    /** It rests only on what the asker knows, and every server gets the same answer. In doubt it is no. */
    static boolean mayDecideAgain(Match match, Seat seat, Seat asker) {
        Decision<?> known = match.decision(asker, Chance.seeded(match.steps().size()));
        try {
            return PluginCall.as(match.game(), () -> anyPlayoutReaches(known, seat));
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            // A fault in a line that nobody has played must not stop the match.
            return false;
        }
    }

    private static <M extends Move> boolean anyPlayoutReaches(Decision<M> known, Seat seat) {
        for (int playout = 0; playout < PLAYOUTS; playout++) {
            State<M> state = known.sample();
            Seats acting = state.phase().acting();
            for (int step = 0; step < STEPS && !acting.isEmpty() && !acting.contains(seat); step++) {
                List<M> moves = state.moves(acting.first());
                state.play(acting.first(), moves.get(known.context().roll(moves.size()) - 1), known.context());
                acting = state.phase().acting();
            }
            if (acting.contains(seat)) {
                return true;
            }
        }
        return false;
    }
}
