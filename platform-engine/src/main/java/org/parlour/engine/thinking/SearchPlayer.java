package org.parlour.engine.thinking;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Decision;
import org.parlour.api.Evaluable;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.State;
import org.parlour.engine.model.Guidance;
import org.parlour.engine.model.Trained;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.StateDecision;

/**
 * A player that searches, by whichever search suits the game.
 *
 * @param pondersLoneMove whether it takes its usual time when it has no choice
 */
public record SearchPlayer(Info game, Effort effort, Optional<Trained> trained, boolean pondersLoneMove)
        implements Player {
    /** Made however late it is, so that a move is never picked blind. */
    private static final int FEWEST_ITERATIONS = 16;

    /** As {@code hard} would search in that time. */
    public SearchPlayer atFullEffort(Duration time) {
        return new SearchPlayer(game, new Effort(time, Integer.MAX_VALUE, Level.DEEPEST), trained, false);
    }

    @Override
    public <M extends Move> M choose(Decision<M> decision) {
        Deadline deadline = deadline(decision);
        if (uses(Guidance.PLAYOUTS)) {
            return Objects.requireNonNull(byRollouts(decision, deadline));
        } else if (uses(Guidance.LEAVES)) {
            return byLeaves(decision, deadline);
        }
        State<M> sample = decision.sample();
        Searches<M> searches = new Searches<>(game, decision, sample, effort.isPlain(), null);
        List<M> moves = candidates(sample.sensibleMoves(decision.seat()), decision, searches, deadline);
        if (moves.size() == 1 && !pondersLoneMove) {
            return moves.get(0);
        }
        if (!effort.isPlain() && Searches.isDuel(game, decision) && sample instanceof Evaluable) {
            Optional<M> best = new AlphaBeta<>(decision, deadline).best(sample, moves, effort.plies());
            if (best.isPresent()) {
                return best.get();
            }
        }
        double[] logits = trained.map(model -> model.predictor(decision)
                        .observe(sample, decision.seat())
                        .logits(moves))
                .orElse(new double[0]);
        return moves.get(run(searches.among(moves, logits, deadline), FEWEST_ITERATIONS, deadline));
    }

    @Override
    public <M extends Move> Optional<M> chooseOrWait(Decision<M> decision) {
        Deadline deadline = deadline(decision);
        if (uses(Guidance.PLAYOUTS) || uses(Guidance.LEAVES)) {
            return Optional.ofNullable(byRollouts(decision, deadline));
        }
        Searches<M> searches = new Searches<>(game, decision, decision.sample(), effort.isPlain(), null);
        List<M> moves = candidates(decision.moves(), decision, searches, deadline);
        return moves.isEmpty()
                ? Optional.empty()
                : searches.shortlist(effort, deadline).bestOrWait(moves);
    }

    private boolean uses(Guidance guidance) {
        return trained.isPresent() && trained.get().model().guidance() == guidance;
    }

    private <M extends Move> M byLeaves(Decision<M> decision, Deadline deadline) {
        Lookahead<M> ranked = new Lookahead<>(trained.orElseThrow(), decision);
        double[] logits = ranked.plausible(1);
        List<M> moves = new ArrayList<>();
        ranked.moves.subList(0, logits.length).forEach(move -> moves.add(Objects.requireNonNull(move)));
        if (moves.size() == 1 && !pondersLoneMove) {
            return moves.get(0);
        }
        Searches<M> searches = new Searches<>(game, decision, ranked.sample, false, ranked.predictor);
        return moves.get(run(searches.among(moves, logits, deadline), FEWEST_ITERATIONS, deadline));
    }

    private <M extends Move> @Nullable M byRollouts(Decision<M> decision, Deadline deadline) {
        Rollouts<M> rollouts = new Rollouts<>(trained.orElseThrow(), decision);
        return rollouts.move(run(rollouts.race(), 0, deadline));
    }

    private int run(Search search, int fewestIterations, Deadline deadline) {
        int fewest = Thread.currentThread().isInterrupted() ? 0 : fewestIterations;
        long played = 0;
        for (int done = 0;
                !effort.isSpent(done, played)
                        && (pondersLoneMove || !search.isSettled())
                        && (done < fewest || deadline.allowsMore());
                done++) {
            played += search.iterate();
        }
        return search.best();
    }

    private Deadline deadline(Decision<?> decision) {
        return (decision instanceof StateDecision<?> asked ? asked.deadline() : Deadline.none()).atMost(effort.time());
    }

    private <M extends Move> List<M> candidates(
            List<M> listed, Decision<M> decision, Searches<M> searches, Deadline deadline) {
        Set<M> moves = new LinkedHashSet<>(listed);
        if (!decision.compounds().isEmpty()) {
            moves.addAll(searches.shortlist(effort, deadline).compoundMoves());
        }
        List<@Nullable M> allowed = new ArrayList<>(moves);
        StateDecision.bar(decision, allowed);
        return allowed.stream().map(Objects::requireNonNull).toList();
    }
}
