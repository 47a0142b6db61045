package org.parlour.engine.thinking;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.parlour.api.Compound;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.State;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.SeededDice;

/** Weighs moves that a tree search cannot hold: those of a compound, and moving against waiting. For one decision. */
final class Shortlist<M extends Move> {
    /** So many compound moves go on to the tree search. */
    private static final int FINALISTS = 6;

    private static final int MOST_ENTERED = 512;

    /** Entering takes this share of the effort, and each of the at most seven rounds about as much. */
    private static final double ROUND = 1.0 / 16;

    /** Drawing stops after so many moves in a row that were entered already. */
    private static final int REPEATS = 16;

    private final Decision<M> decision;
    private final Effort effort;
    private final Deadline deadline;
    private final long nanos;
    private final RandomPlayout<M> playout;
    private final SeededDice dice;
    private int done;
    private long played;

    Shortlist(Decision<M> decision, RandomPlayout<M> playout, SeededDice dice, Effort effort, Deadline deadline) {
        this.decision = decision;
        this.effort = effort;
        this.deadline = deadline;
        this.nanos = deadline.left().toNanos();
        this.playout = playout;
        this.dice = dice;
    }

    /** The most promising of as many compound moves as the effort allows. */
    List<M> compoundMoves() {
        List<Compound<M>> compounds = decision.compounds();
        SequentialHalving<M> halving = new SequentialHalving<>(move -> playOut(Optional.of(move)), () -> isWithin(0.5));
        Set<M> entered = new HashSet<>();
        for (int draws = 0, repeats = 0;
                repeats < REPEATS && entered.size() < MOST_ENTERED && (draws < 2 * FINALISTS || isWithin(ROUND));
                draws++) {
            Optional<M> fresh = compounds
                    .get(draws % compounds.size())
                    .sample(decision.context())
                    .filter(entered::add);
            fresh.ifPresent(halving::play);
            repeats = fresh.isPresent() ? 0 : repeats + 1;
        }
        return halving.best(FINALISTS);
    }

    /** The best of the moves, unless waiting does as well. */
    Optional<M> bestOrWait(List<M> moves) {
        SequentialHalving<Optional<M>> halving = new SequentialHalving<>(this::playOut, () -> isWithin(1));
        do {
            halving.play(Optional.empty());
            moves.forEach(move -> halving.play(Optional.of(move)));
        } while (isWithin(0.5) && done < MOST_ENTERED * FINALISTS);
        return halving.best(1).get(0);
    }

    private double playOut(Optional<M> move) {
        State<M> state = decision.sample();
        playout.moves = 1;
        move.ifPresent(first -> state.play(decision.seat(), first, dice));
        playout.finish(state, dice);
        done++;
        played += playout.moves;
        return playout.payoffs.of(decision.seat().index());
    }

    private boolean isWithin(double share) {
        return !effort.isSpent((int) Math.min(Integer.MAX_VALUE, done / share), (long) (played / share))
                && deadline.allowsMore()
                && deadline.left().toNanos() > nanos * (1 - share);
    }
}
