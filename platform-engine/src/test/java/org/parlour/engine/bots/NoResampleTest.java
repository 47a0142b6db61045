package org.parlour.engine.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Compound;
import org.parlour.api.Context;
import org.parlour.api.Decision;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.text.InputException;

/** A game that declares secrets and does not override {@code resample}. */
class NoResampleTest {
    private static final Game CARELESS = new Guessing(true, Guess::new);

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard", "hard:5", "mcts", "mcts:5"})
    void aSearchIsRefusedWhenItIsSetUp(String bot) {
        assertThatThrownBy(() -> Bots.builtIn().player(CARELESS, bot))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("would see every secret of guessing", "Override State.resample");
        assertThatThrownBy(() -> Simulation.of(CARELESS, 1, bot)).hasMessageContaining("Override State.resample");
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "cfr:5"})
    void botsThatNeverSampleStillPlay(String bot) {
        assertThat(ask(Bots.builtIn().player(CARELESS, bot), CARELESS).warning())
                .isEmpty();
    }

    @Test
    void suchABotMayMakeACompoundMove() {
        Answer answer = ask(new FakePlayer(() -> Move.of("say both")), CARELESS);

        assertThat(answer.warning()).isEmpty();
        assertThat(answer.move().text()).isEqualTo("say both");
    }

    @Test
    void aPluginsBotGetsNoSampleHoweverOftenItAsks() {
        List<Object> seen = new ArrayList<>();
        Player insistent = new Player() {
            @Override
            public <M extends Move> M choose(Decision<M> decision) {
                try {
                    seen.add(decision.sample());
                } catch (InputException e) {
                    seen.add(decision.sample());
                }
                return decision.moves().get(1);
            }
        };

        assertDefaultMoveAndCure(ask(insistent, CARELESS));
        assertThat(seen).isEmpty();
    }

    @Test
    void aStandInPlaysTheDefaultMove() {
        assertDefaultMoveAndCure(ask(Bots.builtIn().standIn(CARELESS, "normal"), CARELESS));
    }

    @Test
    void aWrapperThatOnlyPassesTheCallOnIsRefused() {
        assertThatThrownBy(() -> Bots.builtIn().player(new Guessing(true, () -> new Wrapper(false)), "easy"))
                .hasMessageContaining("Override State.resample");
    }

    @Test
    void aStateIsJudgedAsItIsWhenTheBotIsAsked() {
        Player player = Bots.builtIn().player(new Guessing(true, Careful::new), "easy");

        assertDefaultMoveAndCure(ask(player, CARELESS));
    }

    @Test
    void searchesPlayWhereTheDefaultHidesNoFault() {
        for (Game game : List.of(
                new Guessing(false, Guess::new),
                new Guessing(true, Careful::new),
                new Guessing(true, () -> new Wrapper(true)))) {
            assertThat(ask(Bots.builtIn().player(game, "easy"), game).warning()).isEmpty();
        }
    }

    private static void assertDefaultMoveAndCure(Answer answer) {
        assertThat(answer.move().text()).isEqualTo("heads");
        assertThat(answer.warning().orElseThrow().in(Locale.ENGLISH)).contains("Override State.resample");
    }

    private static Answer ask(Player player, Game game) {
        Match match = Match.of(game).players("Ann").start();
        return Answer.ask(player, match, Seat.FIRST, Chance.seeded(1), Runnable::run)
                .join();
    }

    private record Guessing(boolean secrets, Supplier<State<Move>> first) implements Game {
        @Override
        public Info info() {
            Info info = Info.of("guessing", 1, 1);
            return secrets ? info.withSecrets() : info;
        }

        @Override
        public State<?> start(Setup setup, Context context) {
            return first.get();
        }
    }

    private record Blank() implements View {}

    private static class Guess implements State<Move> {
        private boolean over;

        @Override
        public Phase phase() {
            return over ? Phase.over(Outcome.draw()) : Phase.turn(Seat.FIRST);
        }

        @Override
        public List<Move> moves(Seat seat) {
            return List.of(Move.of("heads"), Move.of("tails"));
        }

        @Override
        public List<Compound<Move>> compounds(Seat seat) {
            Text say = Text.of("say");
            return List.of(Compound.of(
                    say,
                    List.of(new Compound.Group<>("say", say, List.of(Move.of("both")), 1, 1)),
                    picks -> Optional.of(Move.of(picks.text()))));
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            over = true;
        }

        @Override
        public State<Move> copy() {
            return new Guess();
        }

        @Override
        public View view(Seats viewer) {
            return new Blank();
        }
    }

    /** Its override begins with the default, and has nothing to deal just now. */
    private static final class Careful extends Guess {
        @Override
        public State<Move> copy() {
            return new Careful();
        }

        @Override
        public State<Move> resample(Seat seat, Dice dice) {
            return super.resample(seat, dice);
        }
    }

    private static final class Wrapper extends Guess {
        private final State<Move> inner = new Guess();
        private final boolean deals;

        Wrapper(boolean deals) {
            this.deals = deals;
        }

        @Override
        public State<Move> copy() {
            return new Wrapper(deals);
        }

        @Override
        public State<Move> resample(Seat seat, Dice dice) {
            if (deals) {
                dice.roll(2);
            }
            return inner.resample(seat, dice);
        }
    }
}
