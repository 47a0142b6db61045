package org.parlour.games.acquire;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Context;
import org.parlour.api.Dice;
import org.parlour.api.Phase;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.State;
import org.parlour.api.Text;

/** A match: the pieces, and the stage that the turn has reached. */
final class AcquireState implements State<Action> {
    private final Acquire.Holdings holdings;
    private final Tabletop table;
    private Stage stage;

    AcquireState(Acquire.Holdings holdings, Tabletop table, Stage stage) {
        this.holdings = holdings;
        this.table = table;
        this.stage = stage;
    }

    @Override
    public Phase phase() {
        return stage;
    }

    @Override
    public List<Action> moves(Seat seat) {
        return stage.moves(table);
    }

    @Override
    public void play(Seat seat, Action move, Context context) {
        stage = stage.play(move, table, context);
    }

    @Override
    public Action timeoutMove(Seat seat) {
        return stage.timeoutMove(table);
    }

    @Override
    public Optional<Text> refusal(Seat seat, String typed) {
        return Refusals.explain(typed, stage, table);
    }

    @Override
    public AcquireView view(Seats viewer) {
        boolean openBooks = holdings == Acquire.Holdings.OPEN || stage.isOver();
        return new Viewer(viewer, openBooks, table).view(stage);
    }

    @Override
    public AcquireState copy() {
        return new AcquireState(holdings, new Tabletop(table), stage);
    }

    /** Hidden holdings stay as they are: every purchase and payment is public, so anyone can work them out. */
    @Override
    public AcquireState resample(Seat seat, Dice dice) {
        AcquireState sample = copy();
        // Only a player who holds a playable tile is asked to place one.
        Tiles holdsOneOf = stage instanceof Placing ? table.board().playable(Tiles.ALL) : Tiles.NONE;
        sample.table.racks().redeal(seat, stage.onTurn(), holdsOneOf, dice);
        return sample;
    }
}
