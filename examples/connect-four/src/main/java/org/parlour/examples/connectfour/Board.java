package org.parlour.examples.connectfour;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Cell;
import org.parlour.api.Context;
import org.parlour.api.Outcome;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;
import org.parlour.api.View;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Scene;
import org.parlour.api.scene.Spot;

/** A position. It holds only numbers, and its phases and lists of moves are ready-made, so playing allocates nothing. */
final class Board implements State<Drop> {
    private static final Seat SECOND = Seat.of(1);
    private static final Phase FIRST_PLAYS = Phase.turn(Seat.FIRST);
    private static final Phase SECOND_PLAYS = Phase.turn(SECOND);
    private static final Phase FIRST_WON = Phase.over(Outcome.win(Seat.FIRST));
    private static final Phase SECOND_WON = Phase.over(Outcome.win(SECOND));
    private static final Phase DRAWN = Phase.over(Outcome.draw());
    private static final List<String> COLUMN_NAMES = List.of("1", "2", "3", "4", "5", "6", "7");

    private long taken;
    /** The discs of whoever dropped the latest one. */
    private long movers;

    private long latest;
    private int openColumns = (1 << Discs.COLUMNS) - 1;
    private boolean firstMoved;
    private boolean won;

    @Override
    public Phase phase() {
        if (won) {
            return firstMoved ? FIRST_WON : SECOND_WON;
        }
        if (openColumns == 0) {
            return DRAWN;
        }
        return firstMoved ? SECOND_PLAYS : FIRST_PLAYS;
    }

    @Override
    public List<Drop> moves(Seat seat) {
        return Drop.into(openColumns);
    }

    @Override
    public void play(Seat seat, Drop drop, Context context) {
        int column = drop.column();
        latest = Discs.landing(taken, column);
        movers = (taken ^ movers) | latest;
        taken |= latest;
        openColumns ^= latest == Discs.at(column, Discs.ROWS - 1) ? 1 << column : 0;
        firstMoved = !firstMoved;
        won = Discs.hasFour(movers);
        if (context.heard()) {
            context.tell("drops", seat, drop);
        }
    }

    @Override
    public Optional<Text> refusal(Seat seat, String typed) {
        return COLUMN_NAMES.contains(typed) ? Optional.of(Text.of("full", typed)) : Optional.empty();
    }

    @Override
    public Board copy() {
        Board copy = new Board();
        copy.taken = taken;
        copy.movers = movers;
        copy.latest = latest;
        copy.openColumns = openColumns;
        copy.firstMoved = firstMoved;
        copy.won = won;
        return copy;
    }

    @Override
    public View view(Seats viewer) {
        return Scene.of(Grid.of("board", Discs.COLUMNS, Discs.ROWS, this::spot).edges(COLUMN_NAMES, List.of()));
    }

    private Spot spot(Cell cell) {
        long disc = Discs.at(cell.column(), cell.row());
        if ((taken & disc) == 0) {
            return Spot.empty().choosing(new Drop(cell.column()));
        }
        boolean isFirsts = ((movers & disc) != 0) == firstMoved;
        Spot spot = isFirsts ? Spot.token(Seat.FIRST, "X") : Spot.token(SECOND, "O");
        return disc == latest ? spot.emphasis(Emphasis.MARKED) : spot;
    }
}
