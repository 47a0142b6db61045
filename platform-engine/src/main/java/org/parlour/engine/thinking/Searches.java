package org.parlour.engine.thinking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Decision;
import org.parlour.api.Evaluable;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.model.Predictor;
import org.parlour.engine.model.Softmax;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.SeededDice;

/** Puts together the search with random playouts that suits a decision. */
final class Searches<M extends Move> {
    private final Info game;
    private final Decision<M> decision;
    private final State<M> sample;
    private final boolean plain;
    private final SeededDice dice;
    private final Payoffs payoffs;
    private final @Nullable Predictor judge;

    /**
     * @param plain whether it is to be the textbook's, with no refinement
     * @param judge a model that values the ends of short playouts, and weighs what the others may hold
     */
    Searches(Info game, Decision<M> decision, State<M> sample, boolean plain, @Nullable Predictor judge) {
        this.judge = judge;
        this.game = game;
        this.decision = decision;
        this.sample = sample;
        this.plain = plain;
        this.dice = SeededDice.from(decision.context());
        this.payoffs = new Payoffs(game, decision.players());
    }

    /** Whether the game has two seats that play against each other, and no secrets. */
    static boolean isDuel(Info game, Decision<?> decision) {
        return decision.players() == 2 && !game.hasSecrets() && !game.isCooperative();
    }

    /** @param logits each move's log-odds by a model, or none */
    Search among(List<M> moves, double[] logits, Deadline deadline) {
        Tree tree = new Tree(logits.length == 0 ? new double[moves.size()] : Softmax.of(logits, 1), dice, deadline);
        Ucb ucb = new Ucb(tree, payoffs, evaluates() ? Ucb.EVALUATED : Ucb.RANDOM);
        if (game.hasSecrets()) {
            var search = new InformationSetMcts<>(decision, moves, tree, ucb, playout(), dice);
            if (judge != null) {
                return new Race<>(search, new Belief<>(sample, decision.seat(), judge)::deal, logits, dice);
            }
            return plain || moves.size() > Race.MOST_MOVES
                    ? search
                    : new Race<>(
                            search, deal -> sample.resample(decision.seat(), deal), new double[moves.size()], dice);
        } else if (plain || judge != null || !isDuel(game, decision)) {
            return new Uct<>(decision, moves, tree, ucb, playout(), dice);
        } else if (moves.size() >= Rave.MANY_MOVES) {
            Rave<M> rave = new Rave<>(tree, ucb, dice);
            return new MctsSolver<>(decision, moves, tree, rave, playout(rave), dice);
        } else if (moves.size() > DecisiveMoves.FEW_MOVES || sample instanceof Scripted) {
            // Trying each move of a playout on a copy would run a script's step again every time.
            return new MctsSolver<>(decision, moves, tree, ucb, playout(), dice);
        }
        Ucb narrower = evaluates() ? ucb : new Ucb(tree, payoffs, Ucb.DECISIVE);
        return new MctsSolver<>(decision, moves, tree, narrower, playout(new DecisiveMoves<>(dice)), dice);
    }

    Shortlist<M> shortlist(Effort effort, Deadline deadline) {
        return new Shortlist<>(decision, playout(), dice, effort, deadline);
    }

    private RandomPlayout<M> playout() {
        return playout(PlayoutPolicy.uniform(dice));
    }

    private RandomPlayout<M> playout(PlayoutPolicy<M> policy) {
        return new RandomPlayout<>(payoffs, policy, evaluates(), judge);
    }

    /** A lone player's playouts go to the end, since the best of them may be followed. */
    private boolean evaluates() {
        return judge != null
                || (!plain && sample instanceof Evaluable && (decision.players() > 1 || game.hasSecrets()));
    }
}
