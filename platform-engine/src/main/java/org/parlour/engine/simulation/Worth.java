package org.parlour.engine.simulation;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * What each kind of move is worth, by restricted play (Jaffe and others, 2012). Each game is played again with one seat barred
 * from a kind, on the same dice. A game in which that seat never chose it would be the same, and is not played again.
 *
 * <p>A thing that a seat gets by one kind and uses by another is measured by the first: {@code buy forge}, and not {@code use
 * forge}. A bot does not know of its bar, so it would still pay for what it may not use, and that would overstate the thing.
 */
public final class Worth implements Serializable {
    /** A kind is left out if it is a later use in this share of its games. Not in all, since a thing may come as a gift. */
    private static final double LATER_USE_SHARE = 0.9;

    /** Numbers of games, for one kind. */
    private static final class Counts implements Serializable {
        long open;
        long laterUse;

        /** The seat won only when it was barred. */
        long gained;

        /** The seat won only when it was not. */
        long lost;

        void add(Counts other) {
            open += other.open;
            laterUse += other.laterUse;
            gained += other.gained;
            lost += other.lost;
        }
    }

    private final FirstKeys<Counts> kinds = new FirstKeys<>();
    private long games;

    Worth() {}

    /**
     * By kind, what a seat's share of wins does when it alone must do without, from -1 to 1. The interval is Agresti and Min's
     * for matched pairs. It is empty unless the simulation is {@linkplain Simulation#withWorth with worth}.
     */
    public Map<String, Estimate> changes() {
        Map<String, Estimate> changes = new LinkedHashMap<>();
        kinds.map(Function.identity()).forEach((kind, counts) -> {
            if (counts.laterUse < LATER_USE_SHARE * counts.open) {
                changes.put(kind, change(counts));
            }
        });
        return Collections.unmodifiableMap(changes);
    }

    private Estimate change(Counts counts) {
        double pairs = games + 2.0;
        double difference = counts.gained - counts.lost;
        Estimate interval = Estimate.mean(
                difference / pairs,
                Math.sqrt(counts.gained + counts.lost + 1 - difference * difference / pairs) / pairs);
        double change = difference / games;
        return new Estimate(
                change, Math.max(-1, Math.min(change, interval.low())), Math.min(1, Math.max(change, interval.high())));
    }

    void add(Map<String, RestrictedPlay.Effect> effects) {
        games++;
        effects.forEach((kind, effect) -> {
            Counts counts = kinds.get(kind, Counts::new);
            counts.open++;
            counts.laterUse += effect.isLaterUse() ? 1 : 0;
            counts.gained += effect.change() > 0 ? 1 : 0;
            counts.lost += effect.change() < 0 ? 1 : 0;
        });
    }

    void add(Worth other) {
        games += other.games;
        kinds.add(other.kinds, Counts::new, Counts::add);
    }
}
