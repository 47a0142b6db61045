package org.parlour.engine.thinking;

import java.util.List;
import org.parlour.api.Decision;
import org.parlour.api.Evaluable;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.playout.StateDecision;

/** The prospects of the seat that must decide, by search, in a game for two with no luck and no secrets. A draw counts half. */
final class DuelValue {
    private static final int FEWEST_ITERATIONS = 50;

    private DuelValue() {}

    static <M extends Move> double of(State<M> state, MatchKnowledge knowledge, SeededDice dice, Deadline deadline) {
        Seat seat = state.phase().acting().first();
        Decision<M> decision = new StateDecision<>(state, seat, knowledge, dice);
        List<M> moves = List.copyOf(state.sensibleMoves(seat));
        AlphaBeta<M> alphaBeta = new AlphaBeta<>(decision, deadline);
        if (state instanceof Evaluable
                && alphaBeta.best(state, moves, Level.DEEPEST).isPresent()) {
            return alphaBeta.value();
        }
        Uct<?> search = (Uct<?>) new Searches<>(knowledge.game().info(), decision, state, false, null)
                .among(moves, new double[0], deadline);
        for (int done = 0; !search.isSettled() && (done < FEWEST_ITERATIONS || deadline.allowsMore()); done++) {
            search.iterate();
        }
        Proof proof = Proof.of(search.tree.roots, seat);
        return proof == null ? search.tree.roots[search.best()].mean() : (Math.signum(proof.worth(seat)) + 1) / 2;
    }
}
