package org.parlour.engine.thinking;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.parlour.api.Decision;
import org.parlour.api.Evaluable;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.State;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.StateDecision;

/**
 * A player that searches, by whichever search suits the game.
 *
 * @param pondersLoneMove whether it takes its usual time when it has no choice
 */
public record SearchPlayer(boolean secrets, Effort effort, boolean pondersLoneMove) implements Player {
    /** Made however late it is, so that a move is never picked blind. */
    private static final int FEWEST_ITERATIONS = 16;

    @Override
    public <M extends Move> M choose(Decision<M> decision) {
        Deadline deadline = deadline(decision);
        State<M> sample = decision.sample();
        List<M> moves = candidates(sample.sensibleMoves(decision.seat()), decision, deadline);
        if (moves.size() == 1 && !pondersLoneMove) {
            return moves.get(0);
        }
        if (!effort.isPlain() && !secrets && decision.players() == 2 && sample instanceof Evaluable) {
            Optional<M> best = new AlphaBeta<>(decision, deadline).best(sample, moves, effort.plies());
            if (best.isPresent()) {
                return best.get();
            }
        }
        TreeSearch<M> search = new TreeSearch<>(decision, moves, secrets, effort.isPlain(), deadline);
        Effort allowed = secrets && sample instanceof Evaluable ? effort.among(moves.size()) : effort;
        int fewest = Thread.currentThread().isInterrupted() ? 0 : FEWEST_ITERATIONS;
        long played = 0;
        for (int done = 0;
                !allowed.isSpent(done, played) && !search.isSolved() && (done < fewest || deadline.allowsMore());
                done++) {
            played += search.iterate();
        }
        return search.best();
    }

    @Override
    public <M extends Move> Optional<M> chooseOrWait(Decision<M> decision) {
        Deadline deadline = deadline(decision);
        List<M> moves = candidates(decision.moves(), decision, deadline);
        return moves.isEmpty()
                ? Optional.empty()
                : new Shortlist<>(decision, secrets, effort, deadline).bestOrWait(moves);
    }

    private Deadline deadline(Decision<?> decision) {
        return (decision instanceof StateDecision<?> asked ? asked.deadline() : Deadline.none()).atMost(effort.time());
    }

    private <M extends Move> List<M> candidates(List<M> listed, Decision<M> decision, Deadline deadline) {
        Set<M> moves = new LinkedHashSet<>(listed);
        if (!decision.compounds().isEmpty()) {
            moves.addAll(new Shortlist<>(decision, secrets, effort, deadline).compoundMoves());
        }
        return List.copyOf(moves);
    }
}
