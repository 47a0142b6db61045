package org.parlour.testkit.broken;

import static org.parlour.testkit.broken.Faults.assertFault;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Card;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Scene;

class SecretFaultsTest {
    @Test
    void aViewThatShowsEveryCard() {
        Game game = new Toy() {

            @Override
            View view(Board board, Seats viewer) {
                return new Seen(board.total, List.copyOf(board.cards));
            }
        };
        assertFault(game, "leak.view", "/view/cards/");
    }

    @Test
    void aViewThatShowsSpectatorsEveryCard() {
        Game game = new Toy() {

            @Override
            View view(Board board, Seats viewer) {
                return super.view(board, viewer.isEmpty() ? Seats.all(board.cards.size()) : viewer);
            }
        };
        assertFault(game, "leak.view", "A spectator");
    }

    @Test
    void aCardWhoseIdTellsIt() {
        Game game = new Toy() {

            @Override
            View view(Board board, Seats viewer) {
                return Scene.of(
                        Hand.of("next", Text.NONE, List.of(Card.of("card-" + board.nextCard(), Text.plain("?")))));
            }
        };
        assertFault(game, "leak.scene", "/cards/0/id");
    }

    @Test
    void movesInATellingOrder() {
        Game game = new Toy() {

            @Override
            List<Move> moves(Board board) {
                return board.nextCard() > 3 ? List.of(ONE, TWO) : List.of(TWO, ONE);
            }
        };
        assertFault(game, "leak.moves", "/legal/0");
    }

    @Test
    void aTellingPhase() {
        Game game = new Toy() {

            @Override
            Phase phase(Board board) {
                return board.total < 8 && board.nextCard() > 3 ? Phase.roll(board.turn) : super.phase(board);
            }
        };
        assertFault(game, "leak.phase", "/phase/name");
    }

    @Test
    void aTellingRefusal() {
        Game game = new Toy() {

            @Override
            Optional<Text> refusal(Board board, String typed) {
                return Optional.of(Text.of("The next card is {0}", board.nextCard()));
            }
        };
        assertFault(game, "leak.refusal", "The next card is");
    }

    @Test
    void resamplingThatDoesNothing() {
        Game game = new Toy() {

            @Override
            Board resample(Board board, Seat seat, Dice dice) {
                return copy(board);
            }
        };
        assertFault(game, "resample.keeps", "/view/cards/");
    }

    @Test
    void resamplingThatMissesOneSecret() {
        Game game = new Toy() {

            @Override
            Board resample(Board board, Seat seat, Dice dice) {
                Board sample = super.resample(board, seat, dice);
                sample.cards.set(0, board.cards.get(0));
                return sample;
            }
        };
        assertFault(game, "resample.keeps", "/view/cards/0");
    }

    @Test
    void secretsThatAreNeitherHiddenNorResampled() {
        Game game = new Toy() {

            @Override
            View view(Board board, Seats viewer) {
                return new Seen(board.total, List.copyOf(board.cards));
            }

            @Override
            Board resample(Board board, Seat seat, Dice dice) {
                return copy(board);
            }
        };
        assertFault(game, "resample.idle", "never changed anything");
    }

    @Test
    void undeclaredSecrets() {
        Game game = new Toy() {

            @Override
            public Info info() {
                return Info.of("toy", 2, 3);
            }

            @Override
            Board resample(Board board, Seat seat, Dice dice) {
                return copy(board);
            }
        };
        assertFault(game, "secrets.undeclared", "add withSecrets()");
    }
}
