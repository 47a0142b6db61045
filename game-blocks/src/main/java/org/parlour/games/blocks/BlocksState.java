package org.parlour.games.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Cell;
import org.parlour.api.Context;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.games.blocks.BlocksView.Score;

/** A board and the blocks that are still to drop. */
final class BlocksState implements State<Cell> {
    private final Board board;
    private final Scoring scoring;
    private int blocksLeft;
    private @Nullable Cell touched;

    BlocksState(Board board, int blocksLeft, Scoring scoring) {
        this.board = board;
        this.blocksLeft = blocksLeft;
        this.scoring = scoring;
    }

    @Override
    public Phase phase() {
        return blocksLeft > 0 ? Phase.turn(Seat.FIRST) : Phase.over(Outcome.points(scoring.total(board)));
    }

    @Override
    public List<Cell> moves(Seat seat) {
        return board.empty();
    }

    @Override
    public void play(Seat seat, Cell cell, Context context) {
        Cell landing = Falling.landing(board, cell);
        board.place(landing);
        touched = cell;
        context.count(seat, "blocks that fell", landing.equals(cell) ? 0 : 1);
        blocksLeft--;
        if (context.heard()) {
            context.tell(landing.equals(cell) ? "log.stays" : "log.falls", seat, cell, landing);
            if (blocksLeft == 0) {
                context.tell("log.scores", seat, scoring.total(board));
            }
        }
    }

    @Override
    public Optional<Text> refusal(Seat seat, String typed) {
        for (Cell block : board.blocks()) {
            if (block.text().equalsIgnoreCase(typed)) {
                return Optional.of(Text.of("refusal.filled", block));
            }
        }
        return Optional.of(Text.of("refusal.square", board.cell(board.columns() - 1, board.rows() - 1)));
    }

    @Override
    public State<Cell> copy() {
        BlocksState copy = new BlocksState(new Board(board), blocksLeft, scoring);
        copy.touched = touched;
        return copy;
    }

    @Override
    public BlocksView view(Seats viewer) {
        return new BlocksView(
                board.columns(),
                board.rows(),
                board.blocks(),
                Optional.ofNullable(touched),
                blocksLeft,
                blocksLeft > 0 ? Optional.empty() : Optional.of(score()));
    }

    private Score score() {
        List<Score.Square> squares = new ArrayList<>();
        for (Cell cell : board.cells()) {
            int points = scoring.points(board, cell);
            if (points > 0) {
                squares.add(new Score.Square(cell, points));
            }
        }
        return new Score(squares, scoring.total(board));
    }
}
