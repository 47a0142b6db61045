package org.parlour.engine.thinking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.model.Predictor;
import org.parlour.engine.model.Trained;
import org.parlour.engine.playout.Playing;
import org.parlour.engine.playout.RecordingDice;
import org.parlour.engine.playout.SeededDice;
import org.parlour.engine.playout.StateDecision;

/** A decision's moves as a model ranks them with no search: by its policy, and by its value of where each move leads. */
final class Lookahead<M extends Move> {
    private static final int COMPOUND_SAMPLES = 12;

    /** Only so many of the likeliest are valued or searched, and so many tried for a win. */
    private static final int MOST_VALUED = 10;

    private static final int MOST_TRIED = 200;

    /** A search leaves a move out if its log-odds are so far below the best one's. */
    private static final double HOPELESS = 8;

    /** Log-odds that outweigh any other. */
    private static final double SURE_WIN = 1_000;

    /** Null stands for waiting. The best is first. */
    final List<@Nullable M> moves = new ArrayList<>();

    final double[] logits;
    final Predictor predictor;
    final State<M> sample;
    final SeededDice dice;
    private final Seat us;

    Lookahead(Trained trained, Decision<M> decision) {
        us = decision.seat();
        predictor = trained.predictor(decision);
        sample = decision.sample();
        dice = SeededDice.from(decision.context());
        List<@Nullable M> candidates = Playing.candidates(sample, us, COMPOUND_SAMPLES, dice);
        StateDecision.bar(decision, candidates);
        double[] merits = candidates.size() == 1
                ? new double[1]
                : predictor.observe(sample, us).logits(candidates);
        if (candidates.size() > 1) {
            lookAhead(candidates, merits, trained.model().foresight());
        }
        int[] order = bestFirst(merits);
        logits = IntStream.of(order).mapToDouble(index -> merits[index]).toArray();
        IntStream.of(order).forEach(index -> moves.add(candidates.get(index)));
    }

    /** For each of the first moves that are worth a search, how far its log-odds trail the best one's, times a factor. */
    double[] plausible(double factor) {
        return DoubleStream.of(logits)
                .map(logit -> logit - logits[0])
                .filter(logit -> logit > -HOPELESS)
                .limit(MOST_VALUED)
                .map(logit -> factor * logit)
                .toArray();
    }

    private void lookAhead(List<@Nullable M> candidates, double[] merits, double foresight) {
        boolean open = !predictor.utility.game().hasSecrets();
        int[] order = bestFirst(merits);
        int valued = foresight == 0 ? 0 : MOST_VALUED;
        long seed = dice.below(Integer.MAX_VALUE);
        double lowest = Double.POSITIVE_INFINITY;
        for (int rank = 0; rank < order.length; rank++) {
            int index = order[rank];
            double worth = valued == 0 ? 0 : lowest;
            if (rank < (open ? MOST_TRIED : valued)) {
                RecordingDice chance = new RecordingDice(new SeededDice(seed));
                State<M> next = after(sample.copy(), candidates.get(index), chance);
                worth = rank < valued ? predictor.worth(next, us) : worth;
                // With secrets or chance, a win may be this one sample's luck.
                merits[index] += open && chance.take().isEmpty() && isWon(next) ? SURE_WIN : 0;
            }
            lowest = Math.min(lowest, worth);
            merits[index] += foresight * worth;
        }
    }

    State<M> after(State<M> state, @Nullable M move, Context chance) {
        if (move != null) {
            state.play(us, move, chance);
        }
        return state;
    }

    private boolean isWon(State<M> state) {
        return state.phase().outcome().flatMap(outcome -> outcome.result(us)).equals(Optional.of(Outcome.Result.WIN));
    }

    private static int[] bestFirst(double[] merits) {
        return IntStream.range(0, merits.length)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -merits[index]))
                .mapToInt(index -> index)
                .toArray();
    }
}
