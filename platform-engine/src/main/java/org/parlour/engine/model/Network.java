package org.parlour.engine.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.features.Features;

/**
 * A neural network with one hidden layer. Each feature has a row of weights, found by hashing, and one that was never
 * learnt counts for nothing. The first hidden unit is linear. The rest are rectified, and are added and taken off by turns.
 */
public final class Network {
    public static final int WIDTH = 8;
    public static final int ROWS = 1 << 15;

    private final float[] @Nullable [] rows = new float[ROWS][];

    /** Where a feature's weights are. */
    public static int rowOf(int key) {
        return key & (ROWS - 1);
    }

    /** The weights themselves, or null. Training changes them while other threads read them, which does no harm. */
    public float @Nullable [] row(int row) {
        return rows[row];
    }

    public void setRow(int row, float[] weights) {
        rows[row] = weights;
    }

    /** The hidden layer, before it is rectified. */
    public float[] hidden(Features features) {
        return hidden(features, new float[WIDTH]);
    }

    /** The same, on top of what other features gave. */
    public float[] hidden(Features features, float[] base) {
        float[] sum = Arrays.copyOf(base, WIDTH);
        for (int index = 0; index < features.size(); index++) {
            float[] row = rows[rowOf(features.key(index))];
            if (row != null) {
                addScaled(sum, row, features.amount(index));
            }
        }
        return sum;
    }

    public static float output(float[] hidden) {
        float sum = hidden[0];
        for (int unit = 1; unit < WIDTH; unit++) {
            sum += sign(unit) * (hidden[unit] + Math.abs(hidden[unit])) / 2;
        }
        return sum;
    }

    /** The gradient of so many times the output, by hidden unit. */
    public static float[] gradient(float[] hidden, double times) {
        float[] gradient = new float[WIDTH];
        gradient[0] = (float) times;
        for (int unit = 1; unit < WIDTH; unit++) {
            gradient[unit] = hidden[unit] >= 0 ? sign(unit) * (float) times : 0;
        }
        return gradient;
    }

    public static void addScaled(float[] sum, float[] row, float times) {
        for (int unit = 0; unit < WIDTH; unit++) {
            sum[unit] += row[unit] * times;
        }
    }

    private static int sign(int unit) {
        return 1 - 2 * (unit & 1);
    }
}
