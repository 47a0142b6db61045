package org.parlour.engine.thinking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.model.Predictor;
import org.parlour.engine.model.Trained;
import org.parlour.engine.playout.Playing;

/**
 * Tries a model's likeliest moves by short playouts, at whose end the model judges the position (Tesauro and Galperin, 1996). In
 * them every seat plays as the model would, on what it sees.
 */
final class Rollouts<M extends Move> implements Race.Trial<M> {
    /** The model makes at least so many decisions, and then plays on until our next one. */
    private static final int DECISIONS = 24;

    /** The head start in the {@link Race} for each unit of log-odds. */
    private static final double TRUST = 10;

    /** Nearer to the model's best than its training games were. */
    private static final double TEMPERATURE = 0.5;

    /** Ends a playout in which we are not asked again. */
    private static final int LONGEST = 200;

    private final Lookahead<M> ranked;
    private final Predictor predictor;
    private final Seat us;
    private boolean turnHasPassed;
    private int decisions;
    private int moves;

    Rollouts(Trained trained, Decision<M> decision) {
        this.ranked = new Lookahead<>(trained, decision);
        this.predictor = ranked.predictor;
        this.us = decision.seat();
    }

    Race<M> race() {
        return new Race<>(this, new Belief<>(ranked.sample, us, predictor)::deal, ranked.plausible(TRUST), ranked.dice);
    }

    /** Null for waiting. */
    @Nullable
    M move(int index) {
        return ranked.moves.get(index);
    }

    @Override
    public double playOut(State<M> deal, int move, Context chance) {
        turnHasPassed = false;
        decisions = 0;
        moves = 0;
        ranked.after(deal, move(move), chance);
        Playing.playWhile(deal, seat -> byModel(deal, seat), chance);
        return predictor.judge(deal, us);
    }

    @Override
    public int length() {
        return moves + Effort.MODEL_CALL * (decisions + 1);
    }

    private @Nullable M byModel(State<M> state, Seat seat) {
        List<M> options = state.sensibleMoves(seat);
        turnHasPassed |= seat != us || predictor.utility.players() == 1;
        boolean isEnough = turnHasPassed && decisions >= DECISIONS;
        if (moves++ >= LONGEST || (isEnough && seat == us && options.size() > 1)) {
            return null;
        }
        decisions += options.size() > 1 ? 1 : 0;
        return options.get(predictor.draw(state, seat, options, TEMPERATURE, ranked.dice));
    }
}
