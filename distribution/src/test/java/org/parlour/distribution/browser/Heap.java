package org.parlour.distribution.browser;

import java.util.List;
import java.util.stream.IntStream;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.View;

/** A game with no scene, no text and a hundred moves: whoever takes the last stone wins. */
public final class Heap implements Game {
    @Override
    public Info info() {
        return Info.of("heap", 1, 1);
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        return new Stones(100);
    }

    record Left(int stonesLeft) implements View {}

    private static final class Stones implements State<Move> {
        private int left;

        Stones(int left) {
            this.left = left;
        }

        @Override
        public Phase phase() {
            return left == 0 ? Phase.over(Outcome.win(Seat.FIRST)) : Phase.turn(Seat.FIRST);
        }

        @Override
        public List<Move> moves(Seat seat) {
            return IntStream.rangeClosed(1, left)
                    .mapToObj(count -> Move.of("take " + count))
                    .toList();
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            left -= moves(seat).indexOf(move) + 1;
        }

        @Override
        public State<Move> copy() {
            return new Stones(left);
        }

        @Override
        public View view(Seats viewer) {
            return new Left(left);
        }
    }
}
