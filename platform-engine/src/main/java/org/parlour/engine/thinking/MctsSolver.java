package org.parlour.engine.thinking;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.playout.SeededDice;

/** A {@link Uct} for two seats that also proves wins and losses (Winands, Björnsson and Saito, 2008). */
final class MctsSolver<M extends Move> extends Uct<M> {
    /** The steps of the line that drew by chance, so that what follows them proves nothing about them. */
    private final BitSet unsure = new BitSet();

    MctsSolver(
            Decision<M> decision,
            List<M> candidates,
            Tree tree,
            TreePolicy policy,
            RandomPlayout<M> playout,
            SeededDice dice) {
        super(decision, candidates, tree, policy, playout, dice);
    }

    @Override
    public boolean isSettled() {
        return Proof.of(tree.roots, decision.seat()) != null;
    }

    @Override
    public int best() {
        return tree.best(node -> node.proof == null ? 0 : node.proof.worth(decision.seat()));
    }

    @Override
    boolean reach(SearchNode node, State<M> state, boolean byChance) {
        unsure.set(tree.depth - 1, byChance);
        if (!byChance && state.phase().acting().isEmpty()) {
            node.proof = state.phase()
                    .outcome()
                    .filter(outcome -> outcome.result(decision.seat()).isPresent())
                    .map(outcome -> new Proof(outcome, playout.moves))
                    .orElse(null);
        }
        return node.proof == null && super.reach(node, state, byChance);
    }

    @Override
    void finish(State<M> state) {
        Proof proof = tree.line[tree.depth - 1].proof;
        if (proof == null) {
            super.finish(state);
            return;
        }
        playout.payoffs.settle(Optional.of(proof.outcome()), proof.moves());
        for (int step = tree.depth - 1; step > 0 && tree.line[step].proof != null && !unsure.get(step - 1); step--) {
            tree.line[step - 1].proof = Proof.of(tree.siblings[step], Seat.of(tree.movers[step]));
        }
    }
}
