package org.parlour.engine.training;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.playout.Playing;

/** One game, played as fast as can be: with no referee, log or record. */
final class Episode<M extends Move> {
    static final int LONGEST = 3_000;

    private final State<M> state;
    private final Agent agent;
    private final Context chance;
    private final BooleanSupplier mayGoOn;
    private final int longest;
    private int moves;
    private boolean drafting;

    private Episode(State<M> state, Agent agent, Context chance, int longest, BooleanSupplier mayGoOn) {
        this.longest = longest;
        this.state = state;
        this.agent = agent;
        this.chance = chance;
        this.mayGoOn = mayGoOn;
    }

    /** Gives no outcome if the game was too long, or had to stop. */
    static Optional<Outcome> play(State<?> state, Agent agent, Context chance, BooleanSupplier mayGoOn) {
        play(state, agent, chance, LONGEST, mayGoOn);
        return state.phase().outcome();
    }

    /** Gives the number of moves. */
    static int play(State<?> state, Agent agent, Context chance, int longest, BooleanSupplier mayGoOn) {
        Episode<?> episode = new Episode<>(state, agent, chance, longest, mayGoOn);
        episode.playOn();
        return episode.moves;
    }

    private void playOn() {
        while (goesOn()) {
            Playing.playWhile(state, seat -> goesOn() && !hasOptional() ? choose(seat) : null, chance);
            if (goesOn() && !Playing.offerOutOfTurn(state.phase().optionalSeats(), chance, this::move)) {
                move(state.phase().acting().first());
            }
        }
    }

    /** Gives false if the seat lets its chance go by. */
    private boolean move(Seat seat) {
        M move = choose(seat);
        if (move != null) {
            state.play(seat, move, chance);
        }
        return move != null;
    }

    private boolean goesOn() {
        return moves < longest && !state.phase().acting().isEmpty() && mayGoOn.getAsBoolean();
    }

    private boolean hasOptional() {
        return !drafting && !state.phase().optionalSeats().isEmpty();
    }

    private @Nullable M choose(Seat seat) {
        M move = agent.choose(state, seat);
        moves++;
        drafting = move != null && move.isDraftPart();
        return move;
    }
}
