package org.parlour.engine.training;

import java.util.BitSet;
import org.parlour.engine.features.Features;
import org.parlour.engine.model.Network;

/** Which way one thread's latest games would move the rows of one network. */
final class Gradient {
    final BitSet touched = new BitSet(Network.ROWS);
    final float[][] rows = new float[Network.ROWS][];

    /** The largest amount that each row's feature has had. */
    final float[] largest = new float[Network.ROWS];

    void add(Features features, float[] byHiddenUnit) {
        for (int index = 0; index < features.size(); index++) {
            int row = Network.rowOf(features.key(index));
            float amount = features.amount(index);
            if (rows[row] == null) {
                rows[row] = new float[Network.WIDTH];
            }
            touched.set(row);
            if (Math.abs(amount) > largest[row]) {
                largest[row] = Math.abs(amount);
            }
            Network.addScaled(rows[row], byHiddenUnit, amount);
        }
    }
}
