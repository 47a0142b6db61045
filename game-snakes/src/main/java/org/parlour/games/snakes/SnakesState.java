package org.parlour.games.snakes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Context;
import org.parlour.api.Move;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.games.snakes.SnakesView.Turn;

/** A race in progress. It keeps plain numbers, so that a move in a playout allocates nothing. */
final class SnakesState implements State<Move> {
    private static final List<Move> ROLL = List.of(Move.of("roll", Text.of("move.roll")));
    private static final int NOT_ROLLED = 0;

    private final Board board;
    private final int[] start;
    private final int[] squares;
    private int turn;
    private boolean won;
    private int lastFrom;
    private int lastDie = NOT_ROLLED;

    SnakesState(Board board, int[] start) {
        this.board = board;
        this.start = start;
        this.squares = start.clone();
    }

    @Override
    public Phase phase() {
        return won ? ending() : Phase.roll(Seat.of(turn));
    }

    private Phase ending() {
        return Phase.over(Outcome.win(lastMover()).scores(squares));
    }

    @Override
    public List<Move> moves(Seat seat) {
        return ROLL;
    }

    @Override
    public void play(Seat seat, Move roll, Context context) {
        advance(seat, context.roll(Board.DIE), context);
        turn = turn + 1 < squares.length ? turn + 1 : 0;
        if (context.heard()) {
            context.tell(story(lastTurn()));
        }
    }

    private void advance(Seat seat, int die, Context context) {
        int from = squares[turn];
        int to = board.after(from, die);
        if (to > from + die) {
            context.count(seat, "ladders climbed", 1);
        }
        squares[turn] = to;
        won = to == board.last();
        lastFrom = from;
        lastDie = die;
    }

    private Text story(Turn told) {
        Seat seat = told.seat();
        Text line = Text.of("log.rolls", seat, told.die());
        if (told.landed() == told.from()) {
            return line.then(Text.of("log.stays", seat, board.last() - told.from(), told.from()));
        }
        Text from = told.from() == Board.OFF ? Text.of("name.start") : Text.plain(told.from());
        line = line.then(Text.of("log.moves", seat, from, told.landed()));
        if (told.to() != told.landed()) {
            line = line.then(Text.of(told.to() > told.landed() ? "log.climbs" : "log.slides", seat, told.to()));
        }
        return won ? line.then(Text.of("log.wins", seat)) : line;
    }

    private Seat lastMover() {
        return Seat.of(Math.floorMod(turn - 1, squares.length));
    }

    private Turn lastTurn() {
        int landed = board.overshoots(lastFrom, lastDie) ? lastFrom : lastFrom + lastDie;
        return new Turn(
                lastMover(), lastDie, lastFrom, landed, squares[lastMover().index()]);
    }

    @Override
    public State<Move> copy() {
        SnakesState copy = new SnakesState(board, start);
        System.arraycopy(squares, 0, copy.squares, 0, squares.length);
        copy.turn = turn;
        copy.won = won;
        copy.lastFrom = lastFrom;
        copy.lastDie = lastDie;
        return copy;
    }

    @Override
    public SnakesView view(Seats viewer) {
        return new SnakesView(
                Arrays.stream(start).anyMatch(square -> square == Board.OFF) ? Board.OFF : 1,
                board.last(),
                board.jumps(),
                List.of(Arrays.stream(squares).boxed().toArray(Integer[]::new)),
                lastDie == NOT_ROLLED ? Optional.empty() : Optional.of(lastTurn()),
                won ? Optional.empty() : Optional.of(Seat.of(turn)),
                won ? Optional.of(lastMover()) : Optional.empty());
    }
}
