package org.parlour.engine.training;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.model.Layer;
import org.parlour.engine.model.Network;
import org.parlour.engine.model.Predictor;
import org.parlour.engine.model.Predictor.Pass;
import org.parlour.engine.model.Softmax;
import org.parlour.engine.model.Utility;
import org.parlour.engine.playout.Playing;
import org.parlour.engine.playout.SeededDice;

/**
 * One thread's self-play. The policy plays every seat, and is moved towards the moves that did better than the value
 * expected: advantage actor-critic (Mnih and others, 2016), with generalised advantage estimation (Schulman and others, 2016).
 */
final class ActorCritic {
    static final int COMPOUND_SAMPLES = 2;

    /** How much of a later surprise is put down to an earlier move, for each decision between them. */
    private static final double LAMBDA = 0.9;

    /** The reward for trying other moves, as a share of a usual advantage. */
    private static final double ENTROPY = 0.04;

    /** One game's positions are much alike, so these learn from only one in so many. */
    private static final int VALUE_EVERY = 2;

    private static final int TURN_END_EVERY = 4;
    private static final int BELIEF_EVERY = 24;

    /** The usual advantage follows about so many of the latest. */
    private static final int REMEMBERED = 2_000;

    /** If one side always wins, advantages vanish. The reward for trying other moves must then take over. */
    private static final double LEAST_ADVANTAGE = 0.1;

    /** In a game with no scores, what a win loses by being a whole game away. So even a side that never wins learns to last. */
    private static final double IMPATIENCE = 0.4;

    private static final int FEW_STEPS = 20;
    private static final double NEGLIGIBLE = 1e-4;

    /** A position as one seat saw it. Its policy is empty if that seat was not asked. */
    private record Step(List<Pass> value, double expected, List<Pass> policy, int chosen) {}

    final Map<Layer, Gradient> gradients = new EnumMap<>(Layer.class);
    final SeededDice dice;

    /** How many the gradients hold. */
    int decisions;

    private double meanSquareAdvantage;
    private int advantages;
    private double usualSteps;

    ActorCritic(SeededDice dice) {
        this.dice = dice;
        for (Layer layer : Layer.values()) {
            gradients.put(layer, new Gradient());
        }
    }

    /** Plays a game, and adds what it teaches to the gradients. */
    Optional<Outcome> learn(State<?> state, Predictor model, BooleanSupplier mayGoOn) {
        Actor actor = new Actor(model);
        Optional<Outcome> outcome = Episode.play(state, actor, dice, mayGoOn);
        if (mayGoOn.getAsBoolean()) {
            boolean isScored =
                    outcome.isEmpty() || outcome.get().score(Seat.FIRST).isPresent();
            actor.steps.forEach((seat, steps) -> {
                usualSteps += (steps.size() - usualSteps) * (usualSteps == 0 ? 1 : 1.0 / REMEMBERED);
                learn(
                        steps,
                        outcome.map(end -> model.utility.of(end, seat)).orElse(Utility.UNFINISHED),
                        isScored ? 1 : 1 - IMPATIENCE / Math.max(FEW_STEPS, usualSteps));
            });
        }
        return outcome;
    }

    /** Plays one game, and keeps each seat's steps. */
    private final class Actor implements Agent {
        private final Predictor model;
        private final Map<Seat, List<Step>> steps = new LinkedHashMap<>();
        private @Nullable Seat lastChooser;

        Actor(Predictor model) {
            this.model = model;
        }

        @Override
        public <M extends Move> @Nullable M choose(State<M> state, Seat seat) {
            // A look one move ahead asks for the value of positions in which the turn has just passed.
            if (lastChooser != null && lastChooser != seat && dice.below(TURN_END_EVERY) == 0) {
                keep(lastChooser, model.observe(state, lastChooser).value(), List.of(), 0);
            }
            lastChooser = lastChooser == seat ? seat : null;
            List<@Nullable M> moves = Playing.candidates(state, seat, COMPOUND_SAMPLES, dice);
            if (moves.size() == 1) {
                return moves.get(0);
            }
            if (model.utility.game().hasSecrets() && dice.below(BELIEF_EVERY) == 0) {
                learnBelief(state, seat, model);
            }
            List<Pass> policy = model.observe(state, seat).policy(moves);
            int chosen = Softmax.draw(Softmax.of(Predictor.logitsOf(policy), 1), dice);
            keep(seat, model.value(), policy, chosen);
            lastChooser = seat;
            decisions++;
            return moves.get(chosen);
        }

        private void keep(Seat seat, List<Pass> value, List<Pass> policy, int chosen) {
            steps.computeIfAbsent(seat, any -> new ArrayList<>())
                    .add(new Step(value, model.expected(value), policy, chosen));
        }
    }

    private void learn(List<Step> steps, double utility, double discount) {
        double next = utility;
        double advantage = 0;
        for (int index = steps.size() - 1; index >= 0; index--) {
            Step step = steps.get(index);
            advantage = discount * (next + LAMBDA * advantage) - step.expected();
            next = step.expected();
            advantages = Math.min(advantages + 1, REMEMBERED);
            meanSquareAdvantage += (advantage * advantage - meanSquareAdvantage) / advantages;
            double scaled = advantage / Math.max(LEAST_ADVANTAGE, Math.sqrt(meanSquareAdvantage));
            if (dice.below(VALUE_EVERY) == 0) {
                add(step.value(), scaled);
            }
            if (!step.policy().isEmpty()) {
                learnPolicy(step.policy(), step.chosen(), scaled);
            }
        }
    }

    private void learnPolicy(List<Pass> policy, int chosen, double advantage) {
        double[] logits = Predictor.logitsOf(policy);
        double[] chances = Softmax.of(logits, 1);
        double meanLogit = 0;
        for (int move = 0; move < logits.length; move++) {
            meanLogit += chances[move] * logits[move];
        }
        float[] context = new float[Network.WIDTH];
        for (int move = 0; move < logits.length; move++) {
            double slope = advantage * ((move == chosen ? 1 : 0) - chances[move])
                    - ENTROPY * chances[move] * (logits[move] - meanLogit);
            if (Math.abs(slope) > NEGLIGIBLE) {
                float[] gradient = Network.gradient(policy.get(move).hidden(), slope);
                add(policy.get(move), gradient);
                Network.addScaled(context, gradient, 1);
            }
        }
        add(policy.get(logits.length), context);
    }

    /** Learns to tell what a rival really has from what the seat might take it to have, by logistic regression. */
    private void learnBelief(State<?> state, Seat seat, Predictor model) {
        State<?> sample = state.resample(seat, dice);
        for (Seat rival : Seats.all(model.utility.players()).without(seat)) {
            List<Pass> real = model.observe(state, rival).belief();
            List<Pass> guessed = model.observe(sample, rival).belief();
            double doubt = 1 / (1 + Math.exp(Predictor.sum(real) - Predictor.sum(guessed)));
            add(real, doubt);
            add(guessed, -doubt);
        }
    }

    private void add(List<Pass> passes, double slope) {
        passes.forEach(pass -> add(pass, Network.gradient(pass.hidden(), slope)));
    }

    private void add(Pass pass, float[] byHiddenUnit) {
        Objects.requireNonNull(gradients.get(pass.layer())).add(pass.features(), byHiddenUnit);
    }
}
