package org.parlour.engine.playout;

import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.View;

/** A decision that keeps the true state to itself. */
public final class Question<M extends Move> implements Decision<M> {
    private final State<M> state;
    private final Seat seat;
    private final int players;
    private final Context context;

    public Question(State<M> state, Seat seat, int players, Context context) {
        this.state = state;
        this.seat = seat;
        this.players = players;
        this.context = context;
    }

    @Override
    public Seat seat() {
        return seat;
    }

    @Override
    public int players() {
        return players;
    }

    @Override
    public View view() {
        return state.view(Seats.of(seat));
    }

    @Override
    public List<M> moves() {
        return state.moves(seat);
    }

    @Override
    public State<M> sample() {
        return state.resample(seat, context);
    }

    @Override
    public Context context() {
        return context;
    }
}
