package org.parlour.engine.training;

import java.util.Arrays;
import org.parlour.engine.model.Network;
import org.parlour.engine.model.Softmax;
import org.parlour.engine.playout.SeededDice;

/**
 * Moves a network's weights up a gradient, by RMSProp (Tieleman and Hinton, 2012) with one step size for each row. A row's
 * steps are scaled to the largest amount of its feature, so that thousands of dollars need no more care than three cards.
 */
final class RmsProp {
    private static final double MEMORY = 0.99;

    /** Keeps the steps of a rare feature small, since its gradient is mostly noise. */
    private static final double DAMPING = 3;

    private static final int FEWEST_STEPS = 4;

    /** Keeps a model small in a game whose positions have ever new features. */
    private static final int MOST_KEPT = 8_000;

    /** A new row begins with weights of up to so many steps, to set the hidden units apart. */
    private static final double SPREAD = 5;

    final Network network = new Network();
    private final double rate;
    private final SeededDice dice;
    private final float[] squares = new float[Network.ROWS];
    private final float[] largest = new float[Network.ROWS];
    private final int[] steps = new int[Network.ROWS];

    /** It goes on from the weights of another network, which is left as it is. */
    RmsProp(Network start, double rate, SeededDice dice) {
        this.rate = rate;
        this.dice = dice;
        for (int row = 0; row < Network.ROWS; row++) {
            float[] weights = start.row(row);
            if (weights != null) {
                network.setRow(row, weights.clone());
                steps[row] = FEWEST_STEPS;
            }
        }
    }

    /** Takes so much of a full step, and empties the gradient. */
    synchronized void step(Gradient gradient, double share) {
        for (int row = gradient.touched.nextSetBit(0); row >= 0; row = gradient.touched.nextSetBit(row + 1)) {
            float[] weights = weights(row, Math.max(1, gradient.largest[row]));
            float[] slope = gradient.rows[row];
            double unit = (double) largest[row] * largest[row];
            double square = 0;
            for (float each : slope) {
                square += (double) each * each;
            }
            steps[row]++;
            squares[row] +=
                    (float) ((square / (unit * Network.WIDTH) - squares[row]) * Math.max(1 - MEMORY, 1.0 / steps[row]));
            Network.addScaled(weights, slope, (float) (share * rate / ((Math.sqrt(squares[row]) + DAMPING) * unit)));
            Arrays.fill(slope, 0);
        }
        gradient.touched.clear();
    }

    /** A copy of the network, without the rows that were used too seldom to be more than noise. */
    synchronized Network settled() {
        int[] sorted = steps.clone();
        Arrays.sort(sorted);
        int fewest = Math.max(FEWEST_STEPS, sorted[Network.ROWS - MOST_KEPT - 1] + 1);
        Network copy = new Network();
        for (int row = 0; row < Network.ROWS; row++) {
            float[] weights = network.row(row);
            if (weights != null && steps[row] >= fewest) {
                copy.setRow(row, weights.clone());
            }
        }
        return copy;
    }

    private float[] weights(int row, float amount) {
        float[] weights = network.row(row);
        if (weights == null) {
            weights = new float[Network.WIDTH];
            for (int unit = 1; unit < weights.length; unit++) {
                weights[unit] = (float) ((2 * Softmax.fraction(dice) - 1) * SPREAD * rate / amount);
            }
            network.setRow(row, weights);
        } else if (largest[row] > 0 && amount > 2 * largest[row]) {
            // Weights that were learnt on small amounts would swamp the rest.
            Network.addScaled(weights, weights, largest[row] / amount - 1);
        }
        largest[row] = Math.max(largest[row], amount);
        return weights;
    }
}
