package org.parlour.server.games;

import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Dice;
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
 * Each seat holds a secret word, and the rounds are of three kinds. All bid in secret, and may raise first, which is part of
 * a draft. Then each in turn keeps its word or draws another, while any other that holds a high one may shout. Then all
 * keep or draw at once. Whoever draws a one must keep it. Every secret of a seat begins with {@link #secretOf}.
 */
public record SecretWords(boolean resamples, boolean teams) implements Game {
    public static final String MOTTO = "swordfish";
    public static final String SHOUT = "shout";

    private static final Option<String> SECRET_OPTION =
            Option.text("motto", (text, setup) -> text, setup -> MOTTO).asSecret();
    private static final int ROUNDS = 6;

    public record Hands(List<String> words, int round, boolean raised) implements View {}

    private record Raise(String text) implements Move {
        @Override
        public boolean isDraftPart() {
            return true;
        }
    }

    public static String secretOf(Seat seat) {
        return "secret" + seat.index() + "x";
    }

    @Override
    public Info info() {
        Info info = teams ? Info.of("words", 2, 4).teams(2).withTeamChat() : Info.of("words", 1, 4);
        return info.withSecrets().options(SECRET_OPTION);
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        Rounds rounds = rounds(new int[setup.players()], Seats.all(setup.players()), 0, false);
        rounds.asked.forEach(seat -> rounds.draw(seat, context));
        return rounds;
    }

    private Rounds rounds(int[] held, Seats asked, int round, boolean raised) {
        if (!resamples) {
            return new Rounds(held, asked, round, raised);
        }
        return new Rounds(held, asked, round, raised) {
            @Override
            public State<Move> resample(Seat seat, Dice dice) {
                Rounds guess = copy();
                Seats.all(held.length).without(seat).forEach(other -> guess.held[other.index()] = dice.roll(4));
                return guess;
            }
        };
    }

    private class Rounds implements State<Move> {
        final int[] held;
        private Seats asked;
        private int round;
        private boolean raised;

        Rounds(int[] held, Seats asked, int round, boolean raised) {
            this.held = held;
            this.asked = asked;
            this.round = round;
            this.raised = raised;
        }

        @Override
        public Phase phase() {
            if (round == ROUNDS) {
                return Phase.over(Outcome.highest(held));
            }
            return round % 3 == 1
                    ? Phase.turn(asked.first()).withOptional(Seats.all(held.length))
                    : Phase.of("round" + round, asked);
        }

        @Override
        public List<Move> moves(Seat seat) {
            if (!phase().acting().contains(seat)) {
                return held[seat.index()] > 2 ? List.of(Move.of(SHOUT)) : List.of();
            } else if (round % 3 == 0) {
                return List.of(Move.of("bid 1"), raised ? Move.of("bid 3") : new Raise("raise"), Move.of("bid 2"));
            }
            Move keep = Move.of("keep " + word(seat));
            return held[seat.index()] == 1 ? List.of(keep) : List.of(keep, Move.of("draw"));
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            raised = move.isDraftPart();
            if (raised) {
                context.tell(Seats.of(seat), Text.of("{0} raises", seat), Text.NONE);
                return;
            } else if (move.text().equals(SHOUT)) {
                held[seat.index()] = 2;
                context.tell("{0} shouts", seat);
                return;
            } else if (move.text().equals("draw")) {
                draw(seat, context);
            } else if (round % 3 == 0) {
                context.tell(Seats.of(seat), Text.of("{0}: {1}", seat, move.text()), Text.of("{0} bids", seat));
            }
            asked = asked.without(seat);
            if (asked.isEmpty()) {
                asked = Seats.all(held.length);
                round++;
            }
        }

        @Override
        public Rounds copy() {
            return rounds(held.clone(), asked, round, raised);
        }

        @Override
        public View view(Seats viewer) {
            return new Hands(viewer.toList().stream().map(this::word).toList(), round, raised);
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
