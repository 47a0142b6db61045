package org.parlour.server.games;

import java.util.List;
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
import org.parlour.api.Text;
import org.parlour.api.View;

/**
 * Each seat holds a secret word, and keeps it or draws another: all at once in even rounds, and in turn in odd ones.
 * Whoever draws a one must keep it. Every secret of a seat begins with {@link #secretOf}.
 */
public final class Draft implements Game {
    public static final String MOTTO = "swordfish";

    private static final Option<String> SECRET_OPTION =
            Option.text("motto", (text, setup) -> text, setup -> MOTTO).asSecret();
    private static final int ROUNDS = 6;

    public record Hands(List<String> words, int round) implements View {}

    public static String secretOf(Seat seat) {
        return "secret" + seat.index() + "x";
    }

    @Override
    public Info info() {
        return Info.of("draft", 1, 4).withSecrets().options(SECRET_OPTION);
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        Rounds rounds = new Rounds(new int[setup.players()], Seats.all(setup.players()), 0);
        rounds.asked.forEach(seat -> rounds.draw(seat, context));
        return rounds;
    }

    private static final class Rounds implements State<Move> {
        private final int[] held;
        private Seats asked;
        private int round;

        Rounds(int[] held, Seats asked, int round) {
            this.held = held;
            this.asked = asked;
            this.round = round;
        }

        @Override
        public Phase phase() {
            if (round == ROUNDS) {
                return Phase.over(Outcome.highest(held));
            }
            return round % 2 == 0 ? Phase.of("draft", asked) : Phase.turn(asked.first());
        }

        @Override
        public List<Move> moves(Seat seat) {
            Move keep = Move.of("keep " + word(seat));
            return held[seat.index()] == 1 ? List.of(keep) : List.of(keep, Move.of("draw"));
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            if (move.text().equals("draw")) {
                draw(seat, context);
            }
            asked = asked.without(seat);
            if (asked.isEmpty()) {
                asked = Seats.all(held.length);
                round++;
            }
        }

        @Override
        public State<Move> copy() {
            return new Rounds(held.clone(), asked, round);
        }

        @Override
        public View view(Seats viewer) {
            return new Hands(viewer.toList().stream().map(this::word).toList(), round);
        }

        private void draw(Seat seat, Context context) {
            held[seat.index()] = context.roll(4);
            context.tell(Seats.of(seat), Text.of("{0} draws {1}", seat, word(seat)), Text.of("{0} draws", seat));
        }

        private String word(Seat seat) {
            return secretOf(seat) + held[seat.index()];
        }
    }
}
