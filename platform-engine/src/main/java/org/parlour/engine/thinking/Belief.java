package org.parlour.engine.thinking;

import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.model.Predictor;
import org.parlour.engine.model.Softmax;
import org.parlour.engine.playout.SeededDice;

/**
 * Deals samples in which the rivals' secrets are as likely as a model makes them, given how the rivals have played. It is an
 * independence sampler (Metropolis and Hastings): a fresh deal replaces the last one by the ratio of their weights.
 */
final class Belief<M extends Move> {
    private static final int FIRST_PROPOSALS = 8;
    private static final int PROPOSALS = 2;

    private final State<M> sample;
    private final Seat us;
    private final Predictor predictor;
    private State<M> kept;
    private double keptLogWeight = Double.NEGATIVE_INFINITY;

    Belief(State<M> sample, Seat us, Predictor predictor) {
        this.sample = sample;
        this.us = us;
        this.predictor = predictor;
        this.kept = sample;
    }

    State<M> deal(SeededDice dice) {
        if (!predictor.utility.game().hasSecrets() || predictor.utility.players() == 1) {
            return sample.resample(us, dice);
        }
        for (int left = keptLogWeight == Double.NEGATIVE_INFINITY ? FIRST_PROPOSALS : PROPOSALS; left > 0; left--) {
            State<M> proposal = sample.resample(us, dice);
            double logWeight = 0;
            for (Seat rival : Seats.all(predictor.utility.players()).without(us)) {
                logWeight += Predictor.sum(predictor.observe(proposal, rival).belief());
            }
            if (Math.log(Softmax.fraction(dice)) <= logWeight - keptLogWeight) {
                kept = proposal;
                keptLogWeight = logWeight;
            }
        }
        return kept.copy();
    }
}
