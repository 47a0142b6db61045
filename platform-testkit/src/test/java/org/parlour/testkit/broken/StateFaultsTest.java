package org.parlour.testkit.broken;

import static org.parlour.testkit.broken.Faults.assertFault;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Evaluable;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.View;

class StateFaultsTest {
    private enum Letter {
        A,
        B,
        C,
        D,
        E,
        F,
        G,
        H,
        I,
        J,
        K,
        L
    }

    /** Public, so that a second JVM can make it. */
    public static final class HashOrder extends Toy {
        @Override
        void play(Board board, Move move, Context context) {
            super.play(board, move, context);
            context.tell("In turn: {0}", new HashSet<>(List.of(Letter.values())));
        }
    }

    @Test
    void hashOrderShowsInASecondJvm() {
        assertFault(new HashOrder(), "replay.elsewhere", "In turn: ");
    }

    @Test
    void anEvaluationInPoints() {
        Game game = new Toy() {
            final class Judged extends Board implements Evaluable {
                @Override
                public double evaluate(Seat seat) {
                    return 250;
                }
            }

            @Override
            public Board start(Setup setup, Context context) {
                Board board = new Judged();
                board.cards.addAll(super.start(setup, context).cards);
                return board;
            }
        };

        assertFault(game, "evaluation", "gives 250.0");
    }

    @Test
    void ownRandomness() {
        Game game = new Toy() {
            private final Random random = new Random(1);

            @Override
            void play(Board board, Move move, Context context) {
                board.total += random.nextInt(2);
                super.play(board, move, context);
            }
        };
        assertFault(game, "replay.differs", "the context's dice");
    }

    @Test
    void aFieldThatMatchesShare() {
        Game game = new Toy() {
            private int players;

            @Override
            public Board start(Setup setup, Context context) {
                players = setup.players();
                return super.start(setup, context);
            }

            @Override
            void play(Board board, Move move, Context context) {
                super.play(board, move, context);
                context.tell("{0} are playing", players);
            }
        };
        assertFault(game, "replay.differs", "no static that changes");
    }

    @Test
    void aRuleThatNeedsAListener() {
        Game game = new Toy() {

            @Override
            void play(Board board, Move move, Context context) {
                board.total += context.heard() ? 1 : 0;
                super.play(board, move, context);
            }
        };
        assertFault(game, "replay.unheard", "context.heard()");
    }

    @Test
    void aCopyThatSharesAList() {
        Game game = new Toy() {

            @Override
            public Info info() {
                return Info.of("toy", 2, 3);
            }

            @Override
            Board copy(Board board) {
                Board copy = super.copy(board);
                copy.played = board.played;
                return copy;
            }

            @Override
            View view(Board board, Seats viewer) {
                return new Seen(0, List.of(board.total, board.played.size()));
            }
        };
        assertFault(game, "copy.shared", "/view/cards/1");
    }

    @Test
    void aCopyThatLosesWhatIsShown() {
        Game game = new Toy() {

            @Override
            Board copy(Board board) {
                Board copy = super.copy(board);
                copy.total = 0;
                return copy;
            }

            @Override
            Board resample(Board board, Seat seat, Dice dice) {
                return board;
            }

            @Override
            public Info info() {
                return Info.of("toy", 2, 3);
            }

            @Override
            View view(Board board, Seats viewer) {
                return new Seen(board.total, 0);
            }
        };
        assertFault(game, "copy.differs", "/view/total");
    }

    @Test
    void aCopyThatLosesWhatIsNotShown() {
        Game game = new Toy() {

            @Override
            void play(Board board, Move move, Context context) {
                super.play(board, move, context);
                context.tell("Move {0}", ++board.forgotten);
            }
        };
        assertFault(game, "copy.diverges", "leaves out a field");
    }

    @Test
    void aViewOfTheStatesOwnList() {
        Game game = new Toy() {

            @Override
            public Info info() {
                return Info.of("toy", 2, 3);
            }

            @Override
            View view(Board board, Seats viewer) {
                return new Seen(board.total, board.played);
            }
        };
        assertFault(game, "view.changes", "List.copyOf");
    }

    @Test
    void aLineThatChanges() {
        Game game = new Toy() {

            @Override
            void play(Board board, Move move, Context context) {
                super.play(board, move, context);
                context.tell("So far: {0}", new Seen(0, board.played));
            }
        };
        assertFault(game, "log.changes", "after it was told");
    }

    @Test
    void aViewThatIsNotJson() {
        Game game = new Toy() {

            @Override
            View view(Board board, Seats viewer) {
                return new Seen(board.total, new int[1]);
            }
        };
        assertFault(game, "view.json", "int[]");
    }
}
