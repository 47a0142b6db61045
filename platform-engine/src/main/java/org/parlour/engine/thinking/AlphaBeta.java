package org.parlour.engine.thinking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Decision;
import org.parlour.api.Evaluable;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.State;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.RecordingDice;
import org.parlour.engine.playout.SeededDice;

/** Alpha-beta search with iterative deepening, for two seats with an evaluation and no secrets. Values are our own prospects. */
final class AlphaBeta<M extends Move> {
    private static final int MOST_REMEMBERED = 200_000;

    /** For each move that an end is away, so that a bot wins now and loses late. */
    private static final double IMPATIENCE = 0.001;

    /** What an earlier visit found: the best move, and bounds on the value when searched so deep. */
    private record Known(int best, int depth, double least, double most) {}

    private final Seat us;
    private final Deadline deadline;
    private final SeededDice dice;
    private final RecordingDice recording;
    private final Map<Long, Known> known = new HashMap<>();
    private boolean metChance;
    private boolean late;
    private boolean cutShort;
    private int target;
    private double prospects;

    AlphaBeta(Decision<M> decision, Deadline deadline) {
        this.us = decision.seat();
        this.deadline = deadline;
        this.dice = SeededDice.from(decision.context());
        this.recording = new RecordingDice(dice);
    }

    /** Nothing if the game turns out to have chance. The first ply is searched however late it is. */
    Optional<M> best(State<M> root, List<M> candidates, int deepest) {
        List<M> bag = new ArrayList<>(candidates);
        List<M> moves = new ArrayList<>();
        while (!bag.isEmpty()) {
            moves.add(dice.draw(bag, Move::text));
        }
        boolean open = true;
        for (target = 1; target <= deepest && open && !late && !metChance; target++) {
            cutShort = false;
            double best = Double.NEGATIVE_INFINITY;
            for (M move : List.copyOf(moves)) {
                double value = search(after(root, us, move), target - 1, best, Double.POSITIVE_INFINITY);
                if (!late && value > best) {
                    best = value;
                    moves.remove(move);
                    moves.add(0, move);
                }
            }
            prospects = late && target > 1 ? prospects : best;
            open = cutShort && best >= 0 && best <= 1;
        }
        return metChance ? Optional.empty() : Optional.of(moves.get(0));
    }

    /** Our prospects from 0 to 1, by the deepest search that {@link #best} finished. */
    double value() {
        return Math.max(0, Math.min(1, prospects));
    }

    private double search(State<M> state, int depth, double alpha, double beta) {
        Phase phase = state.phase();
        if (depth == 0 || phase.isOver()) {
            cutShort |= !phase.isOver();
            return glance(state, phase, target - depth);
        }
        late = late || !deadline.allowsMore();
        if (late || metChance) {
            return 0;
        }
        long key = ((Evaluable) state).key();
        Known before = known.get(key);
        if (before != null && before.depth >= depth && (before.least >= beta || before.most <= alpha)) {
            cutShort = true;
            return before.least >= beta ? before.least : before.most;
        }
        Seat mover = phase.acting().first();
        int sign = mover.equals(us) ? 1 : -1;
        List<M> moves = List.copyOf(state.sensibleMoves(mover));
        int chosen = 0;
        double best = sign * Double.NEGATIVE_INFINITY;
        for (int index : order(state, mover, moves, depth, before)) {
            double value = search(
                    after(state, mover, moves.get(index)),
                    depth - 1,
                    sign > 0 ? Math.max(alpha, best) : alpha,
                    sign > 0 ? beta : Math.min(beta, best));
            if (sign * value > sign * best) {
                best = value;
                chosen = index;
            }
            if (sign > 0 ? best >= beta : best <= alpha) {
                break;
            }
        }
        if (key != 0 && known.size() < MOST_REMEMBERED * deadline.memory()) {
            known.put(
                    key,
                    new Known(
                            chosen,
                            depth,
                            best > alpha ? best : Double.NEGATIVE_INFINITY,
                            best < beta ? best : Double.POSITIVE_INFINITY));
        }
        return best;
    }

    /** The likeliest best first. Next to the leaves, looking at each move would cost what it saves. */
    private int[] order(State<M> state, Seat mover, List<M> moves, int depth, @Nullable Known before) {
        int[] order = new int[moves.size()];
        double[] promise = new double[order.length];
        for (int index = 0; index < order.length; index++) {
            if (before != null && before.best == index) {
                promise[index] = Double.POSITIVE_INFINITY;
            } else if (depth > 1) {
                State<M> next = after(state, mover, moves.get(index));
                promise[index] = (mover.equals(us) ? 1 : -1) * glance(next, next.phase(), 0);
            }
            int place = index;
            for (; place > 0 && promise[order[place - 1]] < promise[index]; place--) {
                order[place] = order[place - 1];
            }
            order[place] = index;
        }
        return order;
    }

    /** A sure end is worth more, or less, than any evaluation. */
    private double glance(State<M> state, Phase phase, int moves) {
        if (!phase.isOver()) {
            return ((Evaluable) state).evaluate(us);
        }
        Outcome outcome = phase.outcome().orElseThrow();
        return 0.5 + Integer.signum(outcome.rank(us.next(2)) - outcome.rank(us)) * (1 - IMPATIENCE * moves);
    }

    private State<M> after(State<M> state, Seat mover, M move) {
        State<M> next = state.copy();
        next.play(mover, move, recording);
        metChance |= !recording.take().isEmpty();
        return next;
    }
}
