package org.parlour.engine.coordinator;

import java.util.List;
import java.util.stream.Stream;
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
import org.parlour.api.Text;
import org.parlour.api.View;

/** A game in which the same seats are asked over and over, with the same moves. The default move is the last, and to think keeps the turn. */
record Loop(Info info, boolean rolling, List<Move> moves) implements Game {
    /** The seats take turns. */
    static Loop of(String... moves) {
        return new Loop(
                Info.of("loop", 1, 4), false, Stream.of(moves).map(Move::of).toList());
    }

    /** All seats decide at once, in secret. */
    Loop withSecrets() {
        return new Loop(info.withSecrets(), rolling, moves);
    }

    Loop thatWaitsForItsPlayer() {
        return new Loop(info, true, moves);
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        return new Round(Seats.all(setup.players()));
    }

    private final class Round implements State<Move>, View {
        private final Seats all;
        private Seats asked;
        private Move last = Move.of("none");

        Round(Seats all) {
            this.all = all;
            this.asked = all;
        }

        @Override
        public Phase phase() {
            if (last.text().equals("win")) {
                return Phase.over(Outcome.win(Seat.FIRST));
            } else if (last.text().equals("mate")) {
                return Phase.over(Outcome.win(Seat.FIRST).because(Text.of("Checkmate")));
            }
            if (info.hasSecrets()) {
                return Phase.of("all", asked);
            }
            return rolling ? Phase.roll(asked.first()) : Phase.turn(asked.first());
        }

        /** Once one seat has grabbed, the next cannot. */
        @Override
        public List<Move> moves(Seat seat) {
            return moves.stream()
                    .filter(move -> !move.text().equals("grab") || !move.equals(last))
                    .toList();
        }

        /** Its first letter and the last move's, so that what a spelling means depends on when it was typed. */
        @Override
        public List<String> spellings(Seat seat, Move move) {
            return List.of(move.text().charAt(0) + "/" + last.text().charAt(0));
        }

        /** Whoever has just despaired cannot win. */
        @Override
        public boolean canWin(Seat seat) {
            return !last.text().equals("despair") || asked.contains(seat);
        }

        @Override
        public Move timeoutMove(Seat seat) {
            return moves.get(moves.size() - 1);
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            last = move;
            if (move.text().equals("roll")) {
                context.roll(6);
            } else if (move.text().equals("think")) {
                return;
            }
            asked = asked.size() == 1 ? all : asked.without(seat);
        }

        @Override
        public State<Move> copy() {
            Round copy = new Round(all);
            copy.asked = asked;
            copy.last = last;
            return copy;
        }

        @Override
        public View view(Seats viewer) {
            return this;
        }
    }
}
