package org.parlour.engine.simulation;

import java.io.Serializable;
import java.util.Map;

/**
 * What each kind of move is worth, by restricted play (Jaffe and others, 2012). Each game is played again with one seat barred
 * from a kind, on the same dice. A game in which that seat never chose it would be the same, and is not played again.
 */
public final class Worth implements Serializable {
    /** The games that the seat won, and lost, only when it was barred. */
    private static final class Flips implements Serializable {
        long gained;
        long lost;

        void add(Flips other) {
            gained += other.gained;
            lost += other.lost;
        }
    }

    private final FirstKeys<Flips> kinds = new FirstKeys<>();
    private long games;

    Worth() {}

    /**
     * By kind, what a seat's share of wins does when it alone must do without, from -1 to 1. The interval is Agresti and Min's
     * for matched pairs. It is empty unless the simulation is {@linkplain Simulation#withWorth with worth}.
     */
    public Map<String, Estimate> changes() {
        return kinds.map(flips -> {
            double pairs = games + 2.0;
            double difference = flips.gained - flips.lost;
            Estimate interval = Estimate.mean(
                    difference / pairs,
                    Math.sqrt(flips.gained + flips.lost + 1 - difference * difference / pairs) / pairs);
            double change = difference / games;
            return new Estimate(
                    change,
                    Math.max(-1, Math.min(change, interval.low())),
                    Math.min(1, Math.max(change, interval.high())));
        });
    }

    /** @param changes for each kind that was open to the seat: 1, 0 or -1 */
    void add(Map<String, Integer> changes) {
        games++;
        changes.forEach((kind, change) -> {
            Flips flips = kinds.get(kind, Flips::new);
            flips.gained += change > 0 ? 1 : 0;
            flips.lost += change < 0 ? 1 : 0;
        });
    }

    void add(Worth other) {
        games += other.games;
        kinds.add(other.kinds, Flips::new, Flips::add);
    }
}
