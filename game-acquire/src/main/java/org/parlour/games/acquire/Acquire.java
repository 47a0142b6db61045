package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Setup;
import org.parlour.api.State;

/** Found hotel chains, buy their shares and profit when they merge. Its view is an {@link AcquireView}. */
public final class Acquire implements Game {
    /** Whether players see each other's money and shares. */
    enum Holdings {
        OPEN,
        HIDDEN
    }

    static final Option<Holdings> HOLDINGS = Option.choice("holdings", Holdings.OPEN);

    /** Makes the game. */
    public Acquire() {}

    @Override
    public Info info() {
        return Info.of("acquire", 2, 6).options(HOLDINGS).withSecrets();
    }

    @Override
    public State<?> start(Setup setup, Context context) {
        Tabletop table = new Tabletop(setup.players());
        Seat starter = chooseStarter(table, context);
        table.racks().deal(starter, context);
        return new AcquireState(setup.get(HOLDINGS), table, Turn.begin(starter, table, context));
    }

    /** Everyone draws a tile onto the board, and the closest to 1A starts. */
    private static Seat chooseStarter(Tabletop table, Context context) {
        List<Tile> drawn = new ArrayList<>();
        for (Seat seat : Seats.all(table.players())) {
            Tile tile = table.racks().takeFromBag(context);
            table.layLoose(tile);
            drawn.add(tile);
            context.tell("log.setup", seat, tile.name());
        }
        Seat starter = Seat.of(drawn.indexOf(Collections.min(drawn)));
        context.tell("log.starts", starter);
        return starter;
    }
}
