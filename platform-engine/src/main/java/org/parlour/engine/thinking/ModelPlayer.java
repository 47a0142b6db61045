package org.parlour.engine.thinking;

import java.util.Optional;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.engine.model.Softmax;
import org.parlour.engine.model.Trained;

/**
 * Plays by a model, with no search.
 *
 * @param isBeginner whether it now and then makes a move that only looks good
 */
public record ModelPlayer(Trained trained, boolean isBeginner) implements Player {
    /** Nearly always the best move, but never so surely that two of them could go round in a circle for ever. */
    public static final double TEMPERATURE = 0.25;

    /** A beginner overlooks the best move once in so many decisions. */
    private static final int MISTAKE_EVERY = 3;

    /** Then the next best are the likeliest, and an absurd one is rare. */
    private static final double MISTAKE_TEMPERATURE = 2;

    /** Nobody overlooks a move that is better by so much, in log-odds. */
    private static final double OBVIOUS = 12;

    @Override
    public <M extends Move> M choose(Decision<M> decision) {
        return chooseOrWait(decision).orElseThrow();
    }

    @Override
    public <M extends Move> Optional<M> chooseOrWait(Decision<M> decision) {
        Lookahead<M> ranked = new Lookahead<>(trained, decision);
        double[] logits = ranked.logits.clone();
        boolean errs = isBeginner
                && logits.length > 1
                && logits[0] - logits[1] < OBVIOUS
                && ranked.dice.below(MISTAKE_EVERY) == 0;
        if (errs) {
            logits[0] = Double.NEGATIVE_INFINITY;
        }
        double[] chances = Softmax.of(logits, errs ? MISTAKE_TEMPERATURE : TEMPERATURE);
        return Optional.ofNullable(ranked.moves.get(Softmax.draw(chances, ranked.dice)));
    }
}
