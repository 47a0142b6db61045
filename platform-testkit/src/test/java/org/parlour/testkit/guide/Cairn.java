package org.parlour.testkit.guide;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.parlour.api.Compound;
import org.parlour.api.Compound.Group;
import org.parlour.api.Context;
import org.parlour.api.Dice;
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

/** A state by hand with every kind of move. A turn adds stones to a cairn, whose safe height is secret, and a rival may shout. */
public class Cairn implements Game {
    public enum Deed implements Move {
        STONE,
        DONE,
        SHOUT;

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public boolean isDraftPart() {
            return this == STONE;
        }
    }

    public record Shown(int height, int laid, String remark) implements View {}

    private static final Group<Move> HEIGHT = Group.number("guess", Text.plain("Height"), 1, 200);
    private static final Compound<Move> GUESS = Compound.of(Text.plain("Guess"), List.of(HEIGHT), Optional::of);

    @Override
    public Info info() {
        return Info.of("cairn", 2, 2).withSecrets();
    }

    @Override
    public State<Move> start(Setup setup, Context context) {
        Pile pile = new Pile();
        pile.safe = 8 + context.roll(6);
        return pile;
    }

    /** For tests that break the rules of a draft. */
    protected void afterStone(Pile pile, Context context) {}

    protected Move fallback() {
        return Deed.DONE;
    }

    protected int mostLaid() {
        return 3;
    }

    public final class Pile implements State<Move> {
        public int safe;
        public String remark = "";
        private int height;
        private int laid;
        private boolean shouted;
        private Seat turn = Seat.FIRST;
        private Optional<Seat> winner = Optional.empty();

        @Override
        public Phase phase() {
            if (winner.isPresent()) {
                return Phase.over(Outcome.win(winner.get()));
            }
            return Phase.turn(turn).withOptional(Seats.all(2));
        }

        @Override
        public List<Move> moves(Seat seat) {
            if (seat != turn) {
                return shouted ? List.of() : List.of(Deed.SHOUT);
            }
            return laid == 0
                    ? List.of(Deed.STONE)
                    : laid < mostLaid() ? List.of(Deed.STONE, Deed.DONE) : List.of(Deed.DONE);
        }

        @Override
        public List<Compound<Move>> compounds(Seat seat) {
            return seat == turn && laid == 0 && height > 6 ? List.of(GUESS) : List.of();
        }

        @Override
        public Move timeoutMove(Seat seat) {
            return laid == 0 ? Deed.STONE : fallback();
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            if (move == Deed.STONE) {
                laid++;
                afterStone(this, context);
            } else if (move == Deed.SHOUT) {
                shouted = true;
                context.tell("{0} shouts", seat);
            } else if (move instanceof Compound.Picks<?> guess) {
                winner = Optional.of(guess.number(HEIGHT) == safe ? seat : seat.next(2));
            } else {
                height += laid;
                context.tell("{0} lays {1}", seat, laid);
                turn = seat.next(2);
                winner = height > safe ? Optional.of(turn) : winner;
                laid = 0;
                shouted = false;
            }
        }

        @Override
        public Pile copy() {
            Pile copy = new Pile();
            copy.safe = safe;
            copy.remark = remark;
            copy.height = height;
            copy.laid = laid;
            copy.shouted = shouted;
            copy.turn = turn;
            copy.winner = winner;
            return copy;
        }

        @Override
        public Pile resample(Seat seat, Dice dice) {
            Pile sample = copy();
            sample.safe = Math.max(8, height - 1) + dice.roll(Math.max(1, 14 - Math.max(8, height - 1)));
            return sample;
        }

        @Override
        public View view(Seats viewer) {
            return new Shown(height, laid, remark);
        }
    }
}
