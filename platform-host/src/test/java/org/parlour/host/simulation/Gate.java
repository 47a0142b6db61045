package org.parlour.host.simulation;

import java.util.List;
import java.util.stream.IntStream;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.View;

/** Only the first seat decides. It has some doors that win, and ten in all. Its colour changes nothing. */
final class Gate implements Game {
    private static final Option<Integer> OPEN = Option.range("open", 0, 10, 1);
    private static final Option<Integer> COLOUR = Option.range("colour", 1, 2, 1);

    @Override
    public Info info() {
        return Info.of("gate", 2, 2).options(OPEN, COLOUR);
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        return new Doors(setup.get(OPEN), Phase.turn(Seat.FIRST));
    }

    private static final class Doors implements State<Move> {
        private static final List<Move> DOORS =
                IntStream.range(0, 10).mapToObj(door -> Move.of("door " + door)).toList();

        private final int open;
        private Phase phase;

        Doors(int open, Phase phase) {
            this.open = open;
            this.phase = phase;
        }

        @Override
        public Phase phase() {
            return phase;
        }

        @Override
        public List<Move> moves(Seat seat) {
            return DOORS;
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            // The roll matters to nobody, but makes the games differ.
            context.roll(1000);
            phase = Phase.over(Outcome.win(Seat.of(DOORS.indexOf(move) < open ? 0 : 1)));
        }

        @Override
        public State<Move> copy() {
            return new Doors(open, phase);
        }

        @Override
        public View view(Seats viewer) {
            return new View() {};
        }
    }
}
