package org.parlour.engine.thinking;

import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Evaluable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.model.Predictor;

/** Plays a sample on at random, and says what that paid each seat. */
final class RandomPlayout<M extends Move> {
    private static final int LONGEST = 5_000;

    /** A playout that ends in an estimate has so many moves. */
    private static final int HORIZON = 64;

    final Payoffs payoffs;
    private final PlayoutPolicy<M> policy;
    private final boolean evaluates;
    private final @Nullable Predictor judge;

    /** Since the root, with those that were made in a tree. */
    int moves;

    /**
     * @param evaluates whether it stops early in a game that is {@link Evaluable}
     * @param judge a model that says what the playout's end is worth, which lets it stop early in any game
     */
    RandomPlayout(Payoffs payoffs, PlayoutPolicy<M> policy, boolean evaluates, @Nullable Predictor judge) {
        this.judge = judge;
        this.payoffs = payoffs;
        this.policy = policy;
        this.evaluates = evaluates;
    }

    void finish(State<M> state, Context chance) {
        policy.beginPlayout();
        if (judge != null) {
            play(state, Seats.NONE, Math.max(moves, HORIZON), chance);
            moves += Effort.MODEL_CALL;
            payoffs.estimate(seat -> (judge.judge(state, seat) + 1) / 2);
            return;
        } else if (evaluates && state instanceof Evaluable evaluable) {
            play(state, Seats.NONE, Math.max(moves, HORIZON), chance);
            if (!state.phase().isOver()) {
                payoffs.estimate(evaluable);
                return;
            }
        } else {
            play(state, Seats.NONE, LONGEST, chance);
        }
        payoffs.settle(state.phase().outcome(), moves);
    }

    /** Says whether the seat's turn came. */
    boolean playUntilTurnOf(Seat seat, State<M> state, Context chance) {
        play(state, Seats.of(seat), LONGEST, chance);
        return moves < LONGEST && state.phase().acting().contains(seat);
    }

    private void play(State<M> state, Seats until, int longest, Context chance) {
        if (state instanceof Scripted script) {
            script.playWhile(seat -> choose(state, until, longest), chance);
            return;
        }
        // Not Playing.playWhile, whose call to a chooser would cost as much as a simple game's move.
        int played = moves;
        for (; played < longest; played++) {
            Seats acting = state.phase().acting();
            if (acting.isEmpty() || acting.overlaps(until)) {
                break;
            }
            state.play(acting.first(), policy.choose(state, acting.first()), chance);
        }
        moves = played;
    }

    private @Nullable M choose(State<M> state, Seats until, int longest) {
        Seats acting = state.phase().acting();
        if (moves >= longest || acting.overlaps(until)) {
            return null;
        }
        moves++;
        return policy.choose(state, acting.first());
    }
}
