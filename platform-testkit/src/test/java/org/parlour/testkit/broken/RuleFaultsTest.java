package org.parlour.testkit.broken;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.testkit.broken.Faults.assertFault;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Option;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.SetupException;
import org.parlour.api.Text;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Fault;
import org.parlour.testkit.Impatient;
import org.parlour.testkit.Report;

class RuleFaultsTest {
    private enum Kind {
        PLAIN,
        ODD
    }

    @Test
    void theUnbrokenGameIsSoundWithoutTextFiles() {
        Report report = Checks.of(new Toy()).run();
        assertThat(report.faults()).isEmpty();
        assertThat(report.matches()).isEqualTo(100);
    }

    @Test
    void aThrowComesWithARecordThatThrowsAgain() {
        Game game = new Toy() {

            @Override
            void play(Board board, Move move, Context context) {
                if (context.roll(6) == 6 && board.total > 3) {
                    throw new IllegalStateException("a six");
                }
                super.play(board, move, context);
            }
        };
        MatchRecord record = assertFault(game, "throws", "a six in play(RuleFaultsTest.java:")
                .record()
                .orElseThrow();
        assertThatThrownBy(() -> Match.replay(game, record, Chance.seeded(1))).hasMessageContaining("a six");
        assertThatThrownBy(() -> Checks.verify(game))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("\"steps\":[")
                .hasRootCauseMessage("a six");
    }

    @Test
    void aRuleThatLoopsIsReportedWithItsMove() {
        Game game = new Toy() {

            @Override
            void play(Board board, Move move, Context context) {
                while (board.total > 0 && !Thread.currentThread().isInterrupted()) {
                    Thread.onSpinWait();
                }
                super.play(board, move, context);
            }
        };
        Fault fault = Impatient.checksOf(game).run().faults().get(0);
        assertThat(fault.in(Locale.ENGLISH)).contains("Look for a loop in play(RuleFaultsTest.java:");
        assertThat(fault.record().orElseThrow().steps()).hasSize(2);
    }

    @Test
    void everyPlayerCountMeetsEveryChoice() {
        Game game = new Toy() {
            private final Option<Kind> kind = Option.choice("kind", Kind.PLAIN);

            @Override
            public Info info() {
                return super.info().options(kind);
            }

            @Override
            public Board start(Setup setup, Context context) {
                if (setup.players() == 3 && setup.get(kind) == Kind.ODD) {
                    throw new IllegalStateException();
                }
                return super.start(setup, context);
            }
        };
        assertFault(game, "throws", "3 players, kind=odd");
    }

    @Test
    void everySetupRefused() {
        Game game = new Toy() {

            @Override
            public Board start(Setup setup, Context context) {
                throw new SetupException("Never");
            }
        };
        assertFault(game, "setup.refused", "Never");
    }

    @Test
    void aSeatWithNoMove() {
        Game game = new Toy() {

            @Override
            List<Move> moves(Board board) {
                return board.total == 5 ? List.of() : super.moves(board);
            }
        };
        assertFault(game, "moves.none", "has no legal move");
    }

    @Test
    void nobodyToDecide() {
        Game game = new Toy() {

            @Override
            Phase phase(Board board) {
                return board.total == 5 ? Phase.of("lost", Seats.NONE) : super.phase(board);
            }
        };
        assertFault(game, "phase.acting", "at least one seat");
    }

    @Test
    void aMissingScore() {
        Game game = new Toy() {

            @Override
            Phase phase(Board board) {
                return board.total < 8 ? super.phase(board) : Phase.over(Outcome.highest(1, 2));
            }
        };
        assertFault(game, "outcome.scores", "each of the 3 seats");
    }

    @Test
    void aGameThatDoesNotEnd() {
        Game game = new Toy() {

            @Override
            void play(Board board, Move move, Context context) {}
        };
        assertFault(game, "endless", "100,000 random moves");
    }

    @Test
    void twoMovesWithOneText() {
        Game game = new Toy() {

            @Override
            List<Move> moves(Board board) {
                return List.of(ONE, Move.of("ADD 1"));
            }
        };
        assertFault(game, "moves.same-text", "ADD 1");
    }

    @Test
    void aMoveThatIsACommand() {
        Game game = new Toy() {

            @Override
            List<Move> moves(Board board) {
                return List.of(ONE, Move.of("/quit"));
            }
        };
        assertFault(game, "moves.text", "/quit");
    }

    @Test
    void movesWithoutEquals() {
        Game game = new Toy() {

            @Override
            List<Move> moves(Board board) {
                String text = "add " + board.total;
                return List.of(() -> text);
            }
        };
        assertFault(game, "moves.equals", "equals and hashCode");
    }

    @Test
    void anIllegalDefaultMove() {
        Game game = new Toy() {

            @Override
            Move timeoutMove(Board board) {
                return Move.of("pass");
            }
        };
        assertFault(game, "moves.timeout", "pass");
    }

    @Test
    void noSensibleMove() {
        Game game = new Toy() {

            @Override
            List<Move> sensibleMoves(Board board) {
                return List.of();
            }
        };
        assertFault(game, "moves.sensible", "at least one move");
    }

    @Test
    void aRefusalThatTrustsItsText() {
        Game game = new Toy() {

            @Override
            Optional<Text> refusal(Board board, String typed) {
                return Optional.of(Text.plain(Integer.parseInt(typed.substring(4))));
            }
        };
        assertFault(game, "refusal.throws", "any text");
    }
}
