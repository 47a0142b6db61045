package org.parlour.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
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
import org.parlour.api.SetupException;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;

/** A die is rolled for the pot. In each round all seats score at once, in secret: 1 for sure, or a roll of a die. */
final class Bids implements Game {
    enum Mood {
        CALM,
        VERY_WILD
    }

    static final Option<Integer> ROUNDS = Option.range("rounds", 1, 9, 2);
    static final Option<Mood> MOOD = Option.choice("mood", Mood.CALM);
    static final Option<String> MOTTO =
            Option.text("motto", (text, setup) -> text, setup -> setup.players() + " for " + setup.get(ROUNDS));

    record BidsView(int pot, int rules, List<Integer> scores) implements View {}

    private final UnaryOperator<Text> retelling;

    Bids() {
        this(line -> line);
    }

    /** A later edition, which tells a seat of its score in another way. */
    Bids(UnaryOperator<Text> retelling) {
        this.retelling = retelling;
    }

    @Override
    public Info info() {
        return Info.of("bids", 2, 3).rules(2).options(ROUNDS, MOOD, MOTTO).withSecrets();
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        if (setup.get(MOOD) == Mood.VERY_WILD && setup.get(ROUNDS) == 1) {
            throw new SetupException("A wild game needs more than {0} round", 1);
        }
        int pot = context.roll(6);
        context.tell("The pot is {0}", pot);
        return new Table(setup, pot, new int[setup.players()], Seats.all(setup.players()), setup.get(ROUNDS));
    }

    private final class Table implements State<Move> {
        private final Setup setup;
        private final int pot;
        private final int[] scores;
        private Seats waiting;
        private int rounds;

        Table(Setup setup, int pot, int[] scores, Seats waiting, int rounds) {
            this.setup = setup;
            this.pot = pot;
            this.scores = scores;
            this.waiting = waiting;
            this.rounds = rounds;
        }

        @Override
        public Phase phase() {
            return rounds == 0 ? Phase.over(Outcome.highest(scores)) : Phase.of("bid", waiting);
        }

        @Override
        public List<Move> moves(Seat seat) {
            return List.of(Move.of("take One"), Move.of("gamble"), Move.of("crash"), Move.of("dither"));
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            scores[seat.index()] += move.text().equals("gamble") ? context.roll(6) : 1;
            context.tell(
                    Seats.of(seat),
                    retelling.apply(Text.of("{0} has {1}", seat, scores[seat.index()])),
                    Text.of("{0} bids", seat));
            if (move.text().equals("crash")) {
                throw new IllegalStateException("half played");
            }
            while (move.text().equals("dither")) {
                context.roll(2);
            }
            waiting = waiting.without(seat);
            if (waiting.isEmpty()) {
                rounds--;
                waiting = Seats.all(scores.length);
            }
        }

        @Override
        public Optional<Text> refusal(Seat seat, String typed) {
            return typed.equals("take two") ? Optional.of(Text.of("{0} is greedy", seat)) : Optional.empty();
        }

        @Override
        public Table copy() {
            return new Table(setup, pot, scores.clone(), waiting, rounds);
        }

        @Override
        public Table resample(Seat seat, Dice dice) {
            Table guess = copy();
            Seats.all(scores.length).without(seat).forEach(other -> guess.scores[other.index()] = -dice.roll(6));
            return guess;
        }

        @Override
        public View view(Seats viewer) {
            List<Integer> seen = new ArrayList<>();
            viewer.forEach(seat -> seen.add(scores[seat.index()]));
            return new BidsView(pot, setup.rules(), List.copyOf(seen));
        }
    }
}
