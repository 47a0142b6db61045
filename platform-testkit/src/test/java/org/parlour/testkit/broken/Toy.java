package org.parlour.testkit.broken;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Scene;

/** A sound game, for tests to break one method at a time. Each seat has a secret card, and adds 1 or 2 to a total. */
class Toy implements Game {
    static final Move ONE = Move.of("add 1");
    static final Move TWO = Move.of("add 2");

    record Seen(int total, Object cards) implements Drawable {
        @Override
        public Scene scene() {
            return Scene.of(Note.of("total", Text.of("Total: {0}", total)));
        }
    }

    @Override
    public Info info() {
        return Info.of("toy", 2, 3).withSecrets();
    }

    @Override
    public Board start(Setup setup, Context context) {
        Board board = new Board();
        Seats.all(setup.players()).forEach(seat -> board.cards.add(context.roll(6)));
        return board;
    }

    Phase phase(Board board) {
        return board.total < 8 ? Phase.turn(board.turn) : Phase.over(Outcome.win(board.turn));
    }

    List<Move> moves(Board board) {
        return List.of(ONE, TWO);
    }

    void play(Board board, Move move, Context context) {
        board.total += move.text().equals("add 1") ? 1 : 2;
        context.tell("{0} plays {1}", board.turn, move);
        board.turn = board.turn.next(board.cards.size());
    }

    Board copy(Board board) {
        Board copy = new Board();
        copy.cards.addAll(board.cards);
        copy.played.addAll(board.played);
        copy.total = board.total;
        copy.turn = board.turn;
        return copy;
    }

    View view(Board board, Seats viewer) {
        return new Seen(board.total, viewer.toList().stream().map(board::card).toList());
    }

    Board resample(Board board, Seat seat, Dice dice) {
        Board sample = copy(board);
        Seats.all(board.cards.size()).without(seat).forEach(other -> sample.cards.set(other.index(), dice.roll(6)));
        return sample;
    }

    Optional<Text> refusal(Board board, String typed) {
        return Optional.empty();
    }

    Move timeoutMove(Board board) {
        return moves(board).get(0);
    }

    List<Move> sensibleMoves(Board board) {
        return moves(board);
    }

    class Board implements State<Move> {
        final List<Integer> cards = new ArrayList<>();
        List<String> played = new ArrayList<>();
        int total;
        int forgotten;
        Seat turn = Seat.FIRST;

        int card(Seat seat) {
            return cards.get(seat.index());
        }

        int nextCard() {
            return card(turn.next(cards.size()));
        }

        @Override
        public Phase phase() {
            return Toy.this.phase(this);
        }

        @Override
        public List<Move> moves(Seat seat) {
            return Toy.this.moves(this);
        }

        @Override
        public void play(Seat seat, Move move, Context context) {
            played.add(move.text());
            Toy.this.play(this, move, context);
        }

        @Override
        public Board copy() {
            return Toy.this.copy(this);
        }

        @Override
        public View view(Seats viewer) {
            return Toy.this.view(this, viewer);
        }

        @Override
        public Board resample(Seat seat, Dice dice) {
            return Toy.this.resample(this, seat, dice);
        }

        @Override
        public Optional<Text> refusal(Seat seat, String typed) {
            return Toy.this.refusal(this, typed);
        }

        @Override
        public Move timeoutMove(Seat seat) {
            return Toy.this.timeoutMove(this);
        }

        @Override
        public List<Move> sensibleMoves(Seat seat) {
            return Toy.this.sensibleMoves(this);
        }
    }
}
