package org.parlour.benchmarks.load;

import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.View;

/** A game without end whose position never grows, so that any cost of a long match is the server's. */
public final class Rally implements Game {
    @Override
    public Info info() {
        return Info.of("rally", 2, 2);
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        return new Court(0);
    }

    private record Score(int hits) implements View {}

    private static final class Court implements State<Move> {
        private int hits;

        Court(int hits) {
            this.hits = hits;
        }

        @Override
        public Phase phase() {
            return Phase.turn(Seat.of(hits % 2));
        }

        @Override
        public List<Move> moves(Seat seat) {
            return List.of(Move.of("hit"));
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            hits++;
            context.tell("{0} hits the ball", seat);
        }

        @Override
        public Court copy() {
            return new Court(hits);
        }

        @Override
        public View view(Seats viewer) {
            return new Score(hits);
        }
    }
}
