package org.parlour.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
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
import org.parlour.api.View;

class SecretPickTest {
    private enum Flaw {
        NONE,
        DRAWS,
        TELLS_THE_OTHERS,
        SHOWS_THE_OTHERS,
        SHOWS_A_SECRET,
        SHOWS_LATER_PICKS
    }

    private record Seen(String text) implements View {}

    /** Three seats each pick a door. One door hides a prize. */
    private static final class Doors implements State<Move> {
        private final Flaw flaw;
        private final String[] picks;
        private final int prize;

        Doors(Flaw flaw, String[] picks, int prize) {
            this.flaw = flaw;
            this.picks = picks.clone();
            this.prize = prize;
        }

        @Override
        public Phase phase() {
            Seats left = Seats.all(3);
            for (Seat seat : left) {
                left = picks[seat.index()].isEmpty() ? left : left.without(seat);
            }
            return left.isEmpty() ? Phase.over(Outcome.draw()) : Phase.of("pick", left);
        }

        @Override
        public List<Move> moves(Seat seat) {
            return List.of(Move.of("left"), Move.of("right"));
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            picks[seat.index()] = move.text();
            context.tell("{0} picks {1}", seat, flaw == Flaw.TELLS_THE_OTHERS ? move.text() : "a door");
            if (flaw == Flaw.DRAWS) {
                context.roll(2);
            }
        }

        @Override
        public State<Move> copy() {
            return new Doors(flaw, picks, prize);
        }

        @Override
        public State<Move> resample(Seat seat, Dice dice) {
            Doors sample = new Doors(flaw, picks, dice.roll(2));
            for (Seat other : Seats.all(3).without(seat)) {
                if (!picks[other.index()].isEmpty()) {
                    sample.picks[other.index()] =
                            dice.pick(moves(other), Move::text).text();
                }
            }
            return sample;
        }

        @Override
        public View view(Seats viewer) {
            String own = picks[viewer.first().index()];
            return new Seen(
                    switch (flaw) {
                        case SHOWS_THE_OTHERS -> own + picks[0];
                        case SHOWS_A_SECRET -> own.isEmpty() ? "" : own + prize;
                        case SHOWS_LATER_PICKS -> own.isEmpty() ? "" : own + picks[1];
                        default -> own;
                    });
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPickCanBeChangedOnlyIfItDrewAndShowedNothing(Flaw flaw) {
        Game game = new Game() {
            @Override
            public Info info() {
                return Info.of("doors", 3, 3).withSecrets();
            }

            @Override
            public State<?> start(Setup setup, Context context) {
                return new Doors(flaw, new String[] {"", "", ""}, context.roll(2));
            }
        };
        Match match = Match.of(game)
                .players("Ann", "Bob", "Cy")
                .dice(Chance.seeded(1))
                .start();
        match.play(Seat.of(0), "left");
        match.play(Seat.of(1), "right");
        assertThat(match.mayWithdraw(Seat.of(0))).isEqualTo(flaw == Flaw.NONE);
    }
}
