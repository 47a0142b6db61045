package org.parlour.engine.playout;

import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Compound;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.View;
import org.parlour.engine.step.MoveParts;
import org.parlour.engine.text.Words;

/** A decision that keeps the true state to itself. */
public final class StateDecision<M extends Move> implements Decision<M> {
    private final State<M> state;
    private final Seat seat;
    private final MatchKnowledge knowledge;
    private final Deadline deadline;
    private final Context context;
    private final @Nullable Predicate<Move> barred;
    private boolean safeToSample;

    public StateDecision(State<M> state, Seat seat, MatchKnowledge knowledge, Context context) {
        this(state, seat, knowledge, context, Deadline.none(), null);
    }

    private StateDecision(
            State<M> state,
            Seat seat,
            MatchKnowledge knowledge,
            Context context,
            Deadline deadline,
            @Nullable Predicate<Move> barred) {
        this.barred = barred;
        this.state = state;
        this.seat = seat;
        this.knowledge = knowledge;
        this.deadline = deadline;
        this.context = context;
    }

    public StateDecision<M> by(Deadline time) {
        return new StateDecision<>(state, seat, knowledge, context, time, barred);
    }

    /** The question that follows some parts of a draft. */
    public StateDecision<M> at(State<M> position) {
        return new StateDecision<>(position, seat, knowledge, context, deadline, barred);
    }

    /** The same question for a seat that must do without some moves, wherever it has another. */
    public StateDecision<M> without(Predicate<Move> unwanted) {
        return new StateDecision<>(state, seat, knowledge, context, deadline, unwanted);
    }

    /** Takes from a player's candidates those that it must do without. Null stands for waiting. */
    public static <M extends Move> void bar(Decision<M> decision, List<@Nullable M> candidates) {
        Predicate<Move> barred = decision instanceof StateDecision<?> asked ? asked.barred : null;
        if (barred != null && candidates.removeIf(move -> move != null && barred.test(move)) && candidates.isEmpty()) {
            candidates.addAll(decision.moves());
        }
    }

    /** The seat's move, with no part yet. */
    public MoveParts<M> newMove() {
        return new MoveParts<>(state, seat);
    }

    /** False for a seat that is not waited for. */
    public boolean mustDecide() {
        return state.phase().acting().contains(seat);
    }

    public Deadline deadline() {
        return deadline;
    }

    public MatchKnowledge knowledge() {
        return knowledge;
    }

    @Override
    public Duration timeLeft() {
        return deadline.left();
    }

    public ClassLoader rulesLoader() {
        return state.getClass().getClassLoader();
    }

    @Override
    public Seat seat() {
        return seat;
    }

    @Override
    public int players() {
        return knowledge.players().size();
    }

    @Override
    public View view() {
        return state.view(Seats.of(seat));
    }

    @Override
    public List<M> moves() {
        Predicate<Move> unwanted = barred;
        List<M> legal = state.moves(seat);
        List<M> allowed = unwanted == null
                ? legal
                : legal.stream().filter(unwanted.negate()).toList();
        return allowed.isEmpty() && mustDecide() ? legal : allowed;
    }

    @Override
    public State<M> sample() {
        // Checked once, since a search takes thousands.
        safeToSample = safeToSample || !knowledge.game().info().hasSecrets();
        if (safeToSample) {
            return state.resample(seat, context);
        }
        State<M> sample = ResampleCheck.sample(state, seat, context)
                .orElseThrow(() -> Words.engine()
                        .refuse(
                                "parlour.bot.no-resample",
                                knowledge.players().get(seat.index()),
                                knowledge.game().info().id()));
        safeToSample = true;
        return sample;
    }

    @Override
    public List<Compound<M>> compounds() {
        Predicate<Move> unwanted = barred;
        return unwanted == null
                ? state.compounds(seat)
                : state.compounds(seat).stream()
                        .filter(compound -> compound.first().filter(unwanted).isEmpty())
                        .toList();
    }

    @Override
    public Context context() {
        return context;
    }
}
