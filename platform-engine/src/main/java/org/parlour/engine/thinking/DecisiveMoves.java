package org.parlour.engine.thinking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.engine.playout.RecordingDice;
import org.parlour.engine.playout.SeededDice;

/**
 * Improves a playout between two seats with few moves: a seat takes a win, and avoids a move that would give one away. It gives
 * up if the game has chance.
 */
final class DecisiveMoves<M extends Move> implements PlayoutPolicy<M> {
    /** With more, trying each would cost more playouts than it is worth. */
    static final int FEW_MOVES = 9;

    private final SeededDice choices;
    private final RecordingDice dice;
    private boolean metChance;
    /** Whether the latest choice is known to have left the next seat no win. */
    private boolean leftNoWin;

    DecisiveMoves(SeededDice dice) {
        this.choices = dice;
        this.dice = new RecordingDice(dice);
    }

    @Override
    public void beginPlayout() {
        leftNoWin = false;
    }

    /** The first good move from a random one onwards, or else that one. */
    @Override
    public M choose(State<M> state, Seat seat) {
        List<M> moves = state.sensibleMoves(seat);
        int first = choices.choose(moves.size());
        M win = leftNoWin ? null : winning(state, seat, moves);
        leftNoWin = false;
        if (win != null) {
            return win;
        }
        for (int tried = 0; tried < moves.size() && isAffordable(moves); tried++) {
            M move = moves.get((first + tried) % moves.size());
            State<M> next = after(state, seat, move);
            Seats acting = next.phase().acting();
            if (acting.isEmpty() || acting.contains(seat)) {
                return move;
            }
            if (winning(next, acting.first(), next.sensibleMoves(acting.first())) == null) {
                leftNoWin = true;
                return move;
            }
        }
        return moves.get(first);
    }

    private @Nullable M winning(State<M> state, Seat seat, List<M> moves) {
        for (int index = 0; index < moves.size() && isAffordable(moves); index++) {
            Phase phase = after(state, seat, moves.get(index)).phase();
            if (phase.acting().isEmpty()
                    && phase.outcome()
                            .filter(outcome -> outcome.rank(seat) < outcome.rank(seat.next(2)))
                            .isPresent()) {
                return moves.get(index);
            }
        }
        return null;
    }

    private boolean isAffordable(List<M> moves) {
        return !metChance && moves.size() <= FEW_MOVES;
    }

    private State<M> after(State<M> state, Seat seat, M move) {
        State<M> next = state.copy();
        next.play(seat, move, dice);
        metChance |= !dice.take().isEmpty();
        return next;
    }
}
