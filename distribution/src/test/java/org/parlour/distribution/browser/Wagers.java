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

/** Everyone bets once, at the same time. It has a fault: the highest bet throws. */
public final class Wagers implements Game {
    @Override
    public Info info() {
        return Info.of("wagers", 1, 2);
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        return new Betting(Seats.all(setup.players()));
    }

    record Waiting(int seats) implements View {}

    private static final class Betting implements State<Move> {
        private Seats waiting;

        Betting(Seats waiting) {
            this.waiting = waiting;
        }

        @Override
        public Phase phase() {
            return waiting.isEmpty() ? Phase.over(Outcome.draw()) : Phase.of("bet", waiting);
        }

        @Override
        public List<Move> moves(Seat seat) {
            return IntStream.rangeClosed(1, 9)
                    .mapToObj(coins -> Move.of("bet " + coins))
                    .toList();
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            if (move.text().equals("bet 9")) {
                throw new IllegalStateException("too rich");
            }
            waiting = waiting.without(seat);
        }

        @Override
        public State<Move> copy() {
            return new Betting(waiting);
        }

        @Override
        public View view(Seats viewer) {
            return new Waiting(waiting.size());
        }
    }
}
