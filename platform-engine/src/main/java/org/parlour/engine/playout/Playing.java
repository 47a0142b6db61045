package org.parlour.engine.playout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Compound;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.internal.script.Scripted;
import org.parlour.engine.input.Compounds;

/** Plays on a state directly, with no referee. */
public final class Playing {
    private Playing() {}

    /** Plays moves for the first seat that must decide, until the chooser gives null or the game ends. */
    public static <M extends Move> void playWhile(
            State<M> state, Function<Seat, @Nullable M> chooser, Context context) {
        if (state instanceof Scripted script) {
            script.playWhile(chooser::apply, context);
            return;
        }
        for (Seats acting = state.phase().acting();
                !acting.isEmpty();
                acting = state.phase().acting()) {
            M move = chooser.apply(acting.first());
            if (move == null) {
                return;
            }
            state.play(acting.first(), move, context);
        }
    }

    /**
     * Offers the move to each seat that may move out of turn, until one takes it. The dice say who is quickest.
     *
     * @param moves plays the seat's move, or gives false if the seat lets its chance go by
     * @return whether one moved
     */
    public static boolean offerOutOfTurn(Seats optional, Dice dice, Predicate<Seat> moves) {
        List<Seat> left = new ArrayList<>(optional.toList());
        while (!left.isEmpty()) {
            if (moves.test(dice.draw(left, Seat::toString))) {
                return true;
            }
        }
        return false;
    }

    /** The seat's sensible moves, up to so many of each compound, and null for waiting if it need not decide. */
    public static <M extends Move> List<@Nullable M> candidates(
            State<M> state, Seat seat, int samples, SeededDice dice) {
        boolean mustDecide = state.phase().acting().contains(seat);
        List<@Nullable M> moves = new ArrayList<>(mustDecide ? state.sensibleMoves(seat) : state.moves(seat));
        List<Compound<M>> compounds = state.compounds(seat);
        if (!compounds.isEmpty()) {
            Compounds.sample(compounds, samples, dice).stream()
                    .filter(move -> !moves.contains(move))
                    .forEach(moves::add);
        }
        if (!mustDecide) {
            moves.add(null);
        }
        return moves;
    }
}
