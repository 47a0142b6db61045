package org.parlour.engine.simulation;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/**
 * How the lead goes in a simulation's first {@value #GAMES} games, by the seats' chances at each tenth of a game. It counts
 * nothing unless the simulation is {@linkplain Simulation#withArc with its arc}, and no game that nobody won or lost.
 */
public final class Arc implements Serializable {
    static final int GAMES = 100;
    static final int STAGES = 10;

    /** A seat takes the lead when it is this far ahead of the last leader, or of the field. Less may be noise in the estimate. */
    private static final double CLEAR = 0.1;

    private final Distribution decided = new Distribution();
    private final Distribution changes = new Distribution();
    private final long[] led = new long[STAGES];
    private final long[] ledAndWon = new long[STAGES];

    Arc() {}

    /** How far into each game a winner took the lead for good, in percent. */
    public Distribution decided() {
        return decided;
    }

    /** How often in each game the lead passed from one seat to another, the win included. */
    public Distribution leadChanges() {
        return changes;
    }

    /** For each tenth from the start, of the games that had a leader then, the share that it won. None if no game had. */
    public List<Optional<Estimate>> leaderWins() {
        return IntStream.range(0, STAGES)
                .mapToObj(stage -> Optional.of(Estimate.share(ledAndWon[stage], led[stage]))
                        .filter(any -> led[stage] > 0))
                .toList();
    }

    void add(List<double[]> chances, Seats winners) {
        int leader = -1;
        int passes = 0;
        int settled = 0;
        for (int stage = 0; stage < STAGES; stage++) {
            double[] now = chances.get(stage);
            int best = IntStream.range(0, now.length)
                    .boxed()
                    .max(Comparator.comparingDouble(seat -> now[seat]))
                    .orElseThrow();
            if (now[best] - (leader < 0 ? DoubleStream.of(now).average().orElseThrow() : now[leader]) >= CLEAR) {
                passes += leader < 0 ? 0 : 1;
                leader = best;
            }
            boolean wins = leader >= 0 && winners.contains(Seat.of(leader));
            led[stage] += leader < 0 ? 0 : 1;
            ledAndWon[stage] += wins ? 1 : 0;
            settled = wins ? settled : stage + 1;
        }
        decided.add(100 * settled / STAGES);
        changes.add(passes + (leader >= 0 && settled == STAGES ? 1 : 0));
    }

    void add(Arc other) {
        decided.add(other.decided);
        changes.add(other.changes);
        Arrays.setAll(led, stage -> led[stage] + other.led[stage]);
        Arrays.setAll(ledAndWon, stage -> ledAndWon[stage] + other.ledAndWon[stage]);
    }
}
