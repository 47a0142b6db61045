package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Evaluable;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;

/** A match of the card game, as the platform plays it. */
final class CardsState implements State<CardsMove>, Evaluable {
    // Room enough that the list of moves seldom grows. More would take longer to clear than to fill.
    private static final int USUAL_ACTIONS = 24;
    private static final int USUAL_ANSWERS = 6;

    final Table table;

    CardsState(Table table) {
        this.table = table;
    }

    @Override
    public Phase phase() {
        return table.phase();
    }

    @Override
    public List<CardsMove> moves(Seat seat) {
        Question question = table.question();
        List<CardsMove> moves = new ArrayList<>(question instanceof ActionQuestion ? USUAL_ACTIONS : USUAL_ANSWERS);
        question.offer(table, table.at(seat), moves);
        return moves;
    }

    @Override
    public List<CardsMove> sensibleMoves(Seat seat) {
        return Sense.of(table, table.at(seat), moves(seat));
    }

    @Override
    public void play(Seat seat, CardsMove move, Context context) {
        table.question().answer(table, table.at(seat), move, context);
    }

    @Override
    public double evaluate(Seat seat) {
        return Prospects.of(table.at(seat), table);
    }

    @Override
    public CardsState copy() {
        return new CardsState(new Table(table));
    }

    @Override
    public CardsView view(Seats viewer) {
        return Views.of(table, viewer);
    }

    @Override
    public Optional<Text> refusal(Seat seat, String typed) {
        return Refusals.of(table, table.at(seat), typed);
    }

    @Override
    public CardsMove timeoutMove(Seat seat) {
        return table.question().onTimeout(table, table.at(seat));
    }

    @Override
    public CardsState resample(Seat seat, Dice dice) {
        return new CardsState(Guess.of(table, seat, dice));
    }
}
