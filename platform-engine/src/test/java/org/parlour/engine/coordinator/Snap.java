package org.parlour.engine.coordinator;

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

/**
 * Seats take turns for ever, and all the others might interrupt. Only the holders can: a snap changes nothing, and an offer
 * must be declined before the turn goes on.
 */
record Snap(Seats holders, boolean secrets) implements Game {
    static Snap heldBy(Seat... holders) {
        Seats seats = Seats.NONE;
        for (Seat seat : holders) {
            seats = seats.with(seat);
        }
        return new Snap(seats, true);
    }

    @Override
    public Info info() {
        Info info = Info.of("snap", 2, 4);
        return secrets ? info.withSecrets() : info;
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        return new Turns(setup.players(), 0, false);
    }

    private final class Turns implements State<Move>, View {
        private final int players;
        private int turn;
        private boolean offered;

        Turns(int players, int turn, boolean offered) {
            this.players = players;
            this.turn = turn;
            this.offered = offered;
        }

        @Override
        public Phase phase() {
            return Phase.of(offered ? "answer" : "turn", Seats.of(Seat.of(turn)))
                    .withOptional(Seats.all(players));
        }

        @Override
        public List<Move> moves(Seat seat) {
            if (seat.index() == turn) {
                return offered ? List.of(Move.of("decline")) : List.of(Move.of("play"), Move.of("think"));
            }
            return holders.contains(seat) && !offered ? List.of(Move.of("snap"), Move.of("offer")) : List.of();
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            offered = move.text().equals("offer");
            turn = (turn + (move.text().equals("play") ? 1 : 0)) % players;
        }

        @Override
        public State<Move> copy() {
            return new Turns(players, turn, offered);
        }

        @Override
        public View view(Seats viewer) {
            return this;
        }
    }
}
