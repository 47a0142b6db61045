package org.parlour.launcher.play;

import java.util.List;
import java.util.Optional;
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
import org.parlour.api.Text;
import org.parlour.api.View;

/**
 * Each seat holds an animal, and in turn passes or names it. The mouse can only pass, and the whale may also dive.
 * After six turns the first wins.
 */
record Riddle(boolean secret, boolean rolling) implements Game {
    static final Riddle SECRET = new Riddle(true, false);
    static final Riddle OPEN = new Riddle(false, false);
    static final Riddle ROLLING = new Riddle(false, true);

    private static final List<String> ANIMALS = List.of("tiger", "mouse", "whale");

    public record Animals(List<String> animals, int turn) implements View {}

    private record Dive(String text, boolean needsConfirmation) implements Move {}

    private static final Move DIVE = new Dive("dive", true);

    @Override
    public Info info() {
        Info info = Info.of("riddle", 1, 3);
        return secret ? info.withSecrets() : info;
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        for (Seat seat : Seats.all(setup.players())) {
            context.tell(Seats.of(seat), Text.of("{0} draws the {1}", seat, animal(seat)), Text.of("{0} draws", seat));
        }
        return new Round(setup.players(), 0);
    }

    private static String animal(Seat seat) {
        return ANIMALS.get(seat.index());
    }

    private final class Round implements State<Move> {
        private final int players;
        private int turn;

        Round(int players, int turn) {
            this.players = players;
            this.turn = turn;
        }

        @Override
        public Phase phase() {
            Seat seat = Seat.of(turn % players);
            return turn == 6 ? Phase.over(Outcome.win(Seat.FIRST)) : rolling ? Phase.roll(seat) : Phase.turn(seat);
        }

        @Override
        public List<Move> moves(Seat seat) {
            Move pass = Move.of("pass");
            if (rolling || animal(seat).equals("mouse")) {
                return List.of(pass);
            }
            Move name = Move.of("name " + animal(seat), Text.of("Speak up"));
            return animal(seat).equals("whale") ? List.of(pass, name, DIVE) : List.of(pass, name);
        }

        @Override
        public List<String> spellings(Seat seat, Move move) {
            return move.equals(DIVE) ? List.of("Plunge") : List.of();
        }

        @Override
        public Optional<Text> refusal(Seat seat, String typed) {
            return Optional.of(Text.of("You hold the {0}", animal(seat)));
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            context.tell("{0} takes turn {1}", seat, ++turn);
        }

        @Override
        public State<Move> copy() {
            return new Round(players, turn);
        }

        @Override
        public View view(Seats viewer) {
            return new Animals(
                    IntStream.range(0, players)
                            .mapToObj(Seat::of)
                            .map(seat -> viewer.contains(seat) ? animal(seat) : "?")
                            .toList(),
                    turn);
        }
    }
}
