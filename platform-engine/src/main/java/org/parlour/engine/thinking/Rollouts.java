package org.parlour.engine.thinking;

import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Evaluable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.model.Guidance;
import org.parlour.engine.model.Predictor;
import org.parlour.engine.model.Trained;
import org.parlour.engine.playout.Playing;

/**
 * Tries a model's likeliest moves by short playouts, at whose end the model judges the position (Tesauro and Galperin, 1996). In
 * them the seats begin by playing as the model would, each on what it sees.
 */
final class Rollouts<M extends Move> implements Race.Trial<M> {
    private static final int MOST_MOVES = 10;

    /** A move is left out if its log-odds are so far below the best one's. */
    private static final double HOPELESS = 8;

    /** Nearer to the model's best than its training games were. */
    private static final double TEMPERATURE = 0.5;

    /** Ends a playout in which we are not asked again. */
    private static final int LONGEST = 200;

    /** A decision by the model counts as so many moves of a search's {@link Effort}. */
    private static final int COST = 16;

    /**
     * @param decisions the model plays at least so many, and at least until our next turn
     * @param moves the playout then goes on at random, up to this length
     * @param trust the head start in the {@link Race} for each unit of log-odds
     */
    private record Shape(int decisions, int moves, double trust) {}

    private static final Shape LEAVES = new Shape(0, 64, 2);
    private static final Shape PLAYOUTS = new Shape(24, 0, 10);

    private final Lookahead<M> ranked;
    private final Predictor predictor;
    private final Seat us;
    private final Shape shape;
    private boolean turnHasPassed;
    private int decisions;
    private int moves;

    Rollouts(Trained trained, Decision<M> decision) {
        this.ranked = new Lookahead<>(trained, decision);
        this.predictor = ranked.predictor;
        this.us = decision.seat();
        this.shape = trained.model().guidance() == Guidance.LEAVES ? LEAVES : PLAYOUTS;
    }

    Race<M> race() {
        double[] priors = DoubleStream.of(ranked.logits)
                .map(logit -> logit - ranked.logits[0])
                .filter(logit -> logit > -HOPELESS)
                .limit(MOST_MOVES)
                .map(logit -> shape.trust() * logit)
                .toArray();
        return new Race<>(this, new Belief<>(ranked.sample, us, predictor)::deal, priors, ranked.dice);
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
        PlayoutPolicy<M> uniform = PlayoutPolicy.uniform(ranked.dice);
        ranked.after(deal, move(move), chance);
        // One look at a hand-written state's view costs a hundred of its moves, which buy more as further playouts.
        if (shape.decisions() > 0 || deal instanceof Scripted) {
            Playing.playWhile(deal, seat -> byModel(deal, seat), chance);
        }
        Playing.playWhile(deal, seat -> moves++ < shape.moves() ? uniform.choose(deal, seat) : null, chance);
        double worth = predictor.worth(deal, us);
        // The game's own evaluation knows other things than the model does, so each has half a say.
        return deal instanceof Evaluable own && !deal.phase().isOver() ? (worth + 2 * own.evaluate(us) - 1) / 2 : worth;
    }

    @Override
    public int length() {
        return moves + COST * (decisions + 1);
    }

    private @Nullable M byModel(State<M> state, Seat seat) {
        List<M> options = state.sensibleMoves(seat);
        turnHasPassed |= seat != us || predictor.utility.players() == 1;
        boolean isEnough = turnHasPassed && decisions >= shape.decisions();
        if (moves++ >= LONGEST || (isEnough && seat == us && options.size() > 1)) {
            return null;
        }
        decisions += options.size() > 1 ? 1 : 0;
        return options.get(predictor.draw(state, seat, options, TEMPERATURE, ranked.dice));
    }
}
