package org.parlour.server.games;

import java.util.ArrayList;
import java.util.Collections;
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

/** Everyone whispers a word at once, and then everyone must nod. */
public final class Whispers implements Game {
    private static final Option<String> MOTTO =
            Option.text("motto", (text, setup) -> text, setup -> "hush").asSecret();
    private static final List<Move> WORDS = List.of(Move.of("apple"), Move.of("pear"), Move.of("quince"));

    public record Heard(List<String> words) implements View {}

    @Override
    public Info info() {
        return Info.of("whispers", 2, 4).withSecrets().options(MOTTO);
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        return new Round(Collections.nCopies(setup.players(), ""), Seats.all(setup.players()), false);
    }

    private static final class Round implements State<Move> {
        private final List<String> words;
        private Seats asked;
        private boolean nodding;

        Round(List<String> words, Seats asked, boolean nodding) {
            this.words = new ArrayList<>(words);
            this.asked = asked;
            this.nodding = nodding;
        }

        @Override
        public Phase phase() {
            return asked.size() == 0 ? Phase.over(Outcome.draw()) : Phase.of(nodding ? "nod" : "whisper", asked);
        }

        @Override
        public List<Move> moves(Seat seat) {
            return nodding ? List.of(Move.of("nod")) : WORDS;
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            if (!nodding) {
                words.set(seat.index(), move.text());
                context.tell(Seats.of(seat), Text.of("{0} whispers {1}", seat, move), Text.of("{0} whispers", seat));
            }
            asked = asked.without(seat);
            if (asked.size() == 0 && !nodding) {
                asked = Seats.all(words.size());
                nodding = true;
            }
        }

        @Override
        public State<Move> copy() {
            return new Round(words, asked, nodding);
        }

        @Override
        public State<Move> resample(Seat seat, Dice dice) {
            Round guess = new Round(Collections.nCopies(words.size(), "apple"), asked, nodding);
            guess.words.set(seat.index(), words.get(seat.index()));
            return guess;
        }

        @Override
        public View view(Seats viewer) {
            return new Heard(Seats.all(words.size()).toList().stream()
                    .map(seat -> viewer.contains(seat) ? words.get(seat.index()) : "?")
                    .toList());
        }
    }
}
