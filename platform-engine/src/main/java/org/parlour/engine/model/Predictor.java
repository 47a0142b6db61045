package org.parlour.engine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Evaluable;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.features.Encoder;
import org.parlour.engine.features.Features;
import org.parlour.engine.playout.SeededDice;

/** Asks a model about the positions of one setup of its game, always as one seat sees them. For one thread. */
public final class Predictor {
    /** One input of a network and what it gave, which training needs for the gradient. */
    @SuppressWarnings("ArrayRecordComponent") // They are not compared.
    public record Pass(Layer layer, Features features, float[] hidden) {}

    /** The share of the win in a position's {@link #worth}, and how fast a win becomes likely as the utility rises. */
    private static final double WIN = 0.8;

    private static final double WIN_PER_UTILITY = 2;

    public final Utility utility;
    private final Model model;
    private final Encoder encoder;
    private @Nullable Features position;

    Predictor(Model model, Encoder encoder, Utility utility) {
        this.model = model;
        this.encoder = encoder;
        this.utility = utility;
    }

    /** The other methods are about this position, until the next call. */
    public Predictor observe(State<?> state, Seat seat) {
        encoder.observe(state, seat);
        position = null;
        return this;
    }

    /** A pass for each move, of which null is waiting, and last one for the context that they share. */
    public List<Pass> policy(List<? extends @Nullable Move> moves) {
        Pass context = pass(Layer.CONTEXT, position());
        List<Pass> passes = new ArrayList<>(moves.size() + 1);
        for (Move move : moves) {
            Features features = encoder.move(move);
            passes.add(new Pass(Layer.MOVE, features, model.network(Layer.MOVE).hidden(features, context.hidden())));
        }
        passes.add(context);
        return passes;
    }

    /** The log-odds that the seat makes each move. */
    public double[] logits(List<? extends @Nullable Move> moves) {
        return logitsOf(policy(moves));
    }

    /** The index of one of the moves, drawn by the policy. It observes, unless there is no choice. */
    public int draw(
            State<?> state, Seat seat, List<? extends @Nullable Move> moves, double temperature, SeededDice dice) {
        return moves.size() == 1
                ? 0
                : Softmax.draw(Softmax.of(observe(state, seat).logits(moves), temperature), dice);
    }

    /** The log-odds of each move of a {@link #policy}. */
    public static double[] logitsOf(List<Pass> policy) {
        double[] logits = new double[policy.size() - 1];
        for (int move = 0; move < logits.length; move++) {
            logits[move] = Network.output(policy.get(move).hidden());
        }
        return logits;
    }

    /** The share of the moves' features that the model has learnt. */
    double familiarity(List<? extends Move> moves) {
        return moves.stream()
                .map(encoder::move)
                .flatMapToInt(features -> IntStream.range(0, features.size()).map(features::key))
                .map(key -> model.network(Layer.MOVE).row(Network.rowOf(key)) == null ? 0 : 1)
                .average()
                .orElse(0);
    }

    /** For {@link #expected}. */
    public List<Pass> value() {
        List<Pass> passes = new ArrayList<>();
        passes.add(pass(Layer.VALUE, position()));
        encoder.subjects().forEach(subject -> passes.add(pass(Layer.SUBJECT, subject)));
        return passes;
    }

    /** The {@link Utility} that the seat can expect, by a {@link #value}. */
    public double expected(List<Pass> value) {
        return utility.isShared() ? sum(value) : Math.tanh(sum(value));
    }

    /** See {@link Layer#BELIEF}. */
    public List<Pass> belief() {
        return List.of(pass(Layer.BELIEF, encoder.belongings()));
    }

    public static double sum(List<Pass> passes) {
        double sum = 0;
        for (Pass pass : passes) {
            sum += Network.output(pass.hidden());
        }
        return sum;
    }

    /**
     * What the match is worth to a seat that is playing it, whether it is over or not. Among rivals that is mostly the win: a
     * bot must not end a game that it is losing, only to lose by less. It observes.
     */
    public double worth(State<?> state, Seat seat) {
        Optional<Outcome> outcome = state.phase().outcome();
        double learnt = outcome.isPresent()
                ? utility.of(outcome.get(), seat)
                : expected(observe(state, seat).value());
        if (utility.isShared()) {
            return learnt;
        }
        double win = outcome.isPresent() ? utility.result(outcome.get(), seat) : Math.tanh(WIN_PER_UTILITY * learnt);
        return WIN * win + (1 - WIN) * learnt;
    }

    /** The {@link #worth} at a playout's end. A game's own evaluation knows other things, so it has half a say. */
    public double judge(State<?> state, Seat seat) {
        double worth = worth(state, seat);
        return state instanceof Evaluable own && !state.phase().isOver()
                ? (worth + 2 * own.evaluate(seat) - 1) / 2
                : worth;
    }

    private Features position() {
        position = position == null ? encoder.position() : position;
        return position;
    }

    private Pass pass(Layer layer, Features features) {
        return new Pass(layer, features, model.network(layer).hidden(features));
    }
}
