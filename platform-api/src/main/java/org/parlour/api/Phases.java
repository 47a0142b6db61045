package org.parlour.api;

import java.util.Optional;
import java.util.stream.IntStream;

/** The ready-made phases. Those for one seat are made once, since a playout asks for one at every move. */
final class Phases {
    private static final Phase[] TURNS = forEachSeat("turn", false);
    private static final Phase[] ROLLS = forEachSeat("roll", true);

    private Phases() {}

    static Phase turn(Seat seat) {
        return TURNS[seat.index()];
    }

    static Phase roll(Seat seat) {
        return ROLLS[seat.index()];
    }

    private static Phase[] forEachSeat(String name, boolean waitsForPlayer) {
        return IntStream.range(0, Seat.MOST)
                .mapToObj(index -> new Asking(name, Seats.of(Seat.of(index)), waitsForPlayer))
                .toArray(Phase[]::new);
    }

    record Asking(String name, Seats acting, boolean waitsForPlayer) implements Phase {}

    record WithOptional(Phase question, Seats optionalSeats) implements Phase {
        @Override
        public String name() {
            return question.name();
        }

        @Override
        public Seats acting() {
            return question.acting();
        }

        @Override
        public Text prompt() {
            return question.prompt();
        }

        @Override
        public boolean waitsForPlayer() {
            return question.waitsForPlayer();
        }
    }

    record Over(Outcome ending) implements Phase {
        @Override
        public String name() {
            return "over";
        }

        @Override
        public Seats acting() {
            return Seats.NONE;
        }

        @Override
        public Optional<Outcome> outcome() {
            return Optional.of(ending);
        }
    }
}
