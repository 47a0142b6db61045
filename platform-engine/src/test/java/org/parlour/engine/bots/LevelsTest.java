package org.parlour.engine.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.engine.bots.TreeGame.ask;
import static org.parlour.engine.bots.TreeGame.drawn;
import static org.parlour.engine.bots.TreeGame.forEver;
import static org.parlour.engine.bots.TreeGame.move;
import static org.parlour.engine.bots.TreeGame.open;
import static org.parlour.engine.bots.TreeGame.secret;
import static org.parlour.engine.bots.TreeGame.won;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Context;
import org.parlour.api.Evaluable;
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
import org.parlour.api.script.Script;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.text.InputException;
import org.parlour.engine.thinking.BotCall;
import org.parlour.engine.training.Lessons;

@Timeout(120)
class LevelsTest {
    /** Each takes one to three stones, and the last stone wins. So the winning move leaves a multiple of four. */
    private record Nim(int stones, boolean evaluates) implements Game {
        @Override
        public Info info() {
            return Info.of("nim", 2, 2);
        }

        @Override
        public State<?> start(Setup setup, Context context) {
            return evaluates ? new JudgedHeap(stones, Seat.FIRST) : new Heap(stones, Seat.FIRST);
        }
    }

    private static class Heap implements State<Move> {
        int stones;
        Seat turn;

        Heap(int stones, Seat turn) {
            this.stones = stones;
            this.turn = turn;
        }

        @Override
        public Phase phase() {
            return stones == 0 ? Phase.over(Outcome.win(turn.next(2))) : Phase.turn(turn);
        }

        @Override
        public List<Move> moves(Seat seat) {
            return Stream.of("1", "2", "3").limit(stones).map(Move::of).toList();
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            stones -= Integer.parseInt(move.text());
            turn = turn.next(2);
        }

        @Override
        public State<Move> copy() {
            return new Heap(stones, turn);
        }

        @Override
        public View view(Seats viewer) {
            return new View() {};
        }
    }

    /** Its evaluation says nothing, so only a search to the end, which the key makes possible, finds the move. */
    private static final class JudgedHeap extends Heap implements Evaluable {
        JudgedHeap(int stones, Seat turn) {
            super(stones, turn);
        }

        @Override
        public State<Move> copy() {
            return new JudgedHeap(stones, turn);
        }

        @Override
        public double evaluate(Seat seat) {
            return 0.5;
        }

        @Override
        public long key() {
            return 2L * stones + turn.index();
        }
    }

    /** It lasts so many moves, whichever are made, and counts how often it is played to its end. */
    private record Counting(int target, AtomicInteger playouts) implements Game {
        @Override
        public Info info() {
            return Info.of("counting", 3, 3);
        }

        @Override
        public State<?> start(Setup setup, Context context) {
            return new Count(target);
        }

        private class Count extends Heap {
            private static final List<Move> WAYS = List.of(Move.of("aloud"), Move.of("quietly"));

            Count(int left) {
                super(left, Seat.FIRST);
            }

            @Override
            public List<Move> moves(Seat seat) {
                return WAYS;
            }

            @Override
            public void play(Seat seat, Move move, Context context) {
                if (--stones == 0) {
                    playouts.incrementAndGet();
                }
            }

            @Override
            public State<Move> copy() {
                return new Count(stones);
            }
        }
    }

    /** Otherwise it would think as long as {@code hard} in a long game, and be no weaker. */
    @ParameterizedTest
    @CsvSource({"10, 1500", "100, 400", "400, 200"})
    void normalMakesFewerPlayoutsWhereTheyAreLong(int length, int playouts) {
        Counting game = new Counting(length, new AtomicInteger());

        choice(game, "normal");

        assertThat(game.playouts()).hasValue(playouts);
    }

    @Test
    void playersWhoScoreTogetherPlayForTheirScore() {
        Game game = Lessons.game(Info.of("together", 2, 2).cooperative(), setup -> new Script(setup) {
            @Override
            protected void step() {
                int points = ask(Seat.FIRST, "score").one(List.of(1, 2, 3, 9, 4, 5, 6));
                end(Outcome.points(points, points));
            }
        });

        assertThat(choice(game, "normal")).isEqualTo("score 9");
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 10, 11, 14})
    void hardProvesAWinAndStopsThinking(int stones) {
        assertThat(choice(new Nim(stones, false), "hard:600000")).isEqualTo(Integer.toString(stones % 4));
    }

    @ParameterizedTest
    @ValueSource(ints = {57, 58, 59})
    void anEvaluationAndAKeyLetAlphaBetaSeeMuchFurther(int stones) {
        assertThat(choice(new Nim(stones, true), "hard:600000")).isEqualTo(Integer.toString(stones % 4));
    }

    @ParameterizedTest
    @CsvSource({"3, 3", "5, 1", "6, 2", "7, 3"})
    void evenEasyTakesAWinAndGivesNoneAway(int stones, String move) {
        assertThat(choice(new Nim(stones, false), "easy")).isEqualTo(move);
    }

    @Test
    void atItsDeadlineASearchPlaysTheBestThatItHasFound() {
        Game game = open(3, ask(0, move("default", won(1)), move("best", won(0))));
        Match match = start(game);
        BotCall call = new BotCall(
                "Bot",
                Bots.builtIn().player(game, "mcts:10000000"),
                match.decision(Seat.FIRST, Chance.seeded(1)),
                Optional.of(match.timeoutMove(Seat.FIRST)));

        BotCall.Result result = call.by(Deadline.before(Duration.ZERO));

        assertThat(result.parts().get(0).text()).isEqualTo("best");
        assertThat(result.warning()).isEmpty();
    }

    @Test
    void aBotCanReadItsDeadline() {
        StateDecision<?> decision = (StateDecision<?>) start(new Nim(5, false)).decision(Seat.FIRST, Chance.seeded(1));

        assertThat(decision.by(Deadline.before(Duration.ofHours(10))).timeLeft())
                .isBetween(Duration.ofHours(8), Duration.ofHours(9));
    }

    @Test
    void cfrRefusesAGameThatIsTooLargeOrHasNoSecrets() {
        assertThatThrownBy(() -> Bots.builtIn().player(secret(2, dice -> forEver()), "cfr"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("too large");
        assertThat(Bots.builtIn().ids(open(2, drawn()))).doesNotContain("cfr");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hard:0", "hard:soon", "hard:600001", "easy:5"})
    void impossibleSettingsAreRefused(String bot) {
        assertThatThrownBy(() -> Bots.builtIn().player(new Nim(5, false), bot)).isInstanceOf(InputException.class);
    }

    private static String choice(Game game, String bot) {
        return Bots.builtIn()
                .player(game, bot)
                .choose(start(game).decision(Seat.FIRST, Chance.seeded(1)))
                .text();
    }

    private static Match start(Game game) {
        return Match.of(game)
                .players(Stream.of("Ann", "Bob", "Cy")
                        .limit(game.info().minPlayers())
                        .toArray(String[]::new))
                .start();
    }
}
