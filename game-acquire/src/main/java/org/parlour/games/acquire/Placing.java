package org.parlour.games.acquire;

import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.games.acquire.Action.Place;

/** The player on turn must place a playable tile. What it touches decides what happens. */
record Placing(Seat onTurn) implements Stage {
    @Override
    public String name() {
        return "place";
    }

    @Override
    public Text prompt() {
        return Text.of("prompt.place", onTurn);
    }

    @Override
    public boolean allowsEnding() {
        return true;
    }

    @Override
    public List<Action> moves(Tabletop table) {
        Tiles playable = table.board().playable(table.racks().of(onTurn));
        return new Placements(playable, Ending.mayBeDeclared(table.board()));
    }

    @Override
    public Stage play(Action move, Tabletop table, Context context) {
        return move instanceof Place place
                ? place(place.tile(), table, context)
                : Ending.declare(onTurn, table, context);
    }

    private Stage place(Tile tile, Tabletop table, Context context) {
        table.place(onTurn, tile);
        Chains touched = table.board().chainsTouching(tile);
        if (touched.size() == 1) {
            return grow(tile, touched.first(), table, context);
        }
        context.tell("log.places", onTurn, tile.name());
        if (touched.size() > 1) {
            context.count(onTurn, "mergers made", 1);
            return Merger.begin(onTurn, tile, touched, table, context);
        }
        return table.board().touchesLoose(tile) ? new Founding(onTurn, tile) : Buying.begin(onTurn, table);
    }

    private Stage grow(Tile tile, Chain chain, Tabletop table, Context context) {
        Board before = table.board();
        table.join(tile, chain);
        if (context.heard()) {
            context.tell(Text.of("log.places", onTurn, tile.name()).then(growth(chain, before, table.board())));
        }
        return Buying.begin(onTurn, table);
    }

    static Text growth(Chain chain, Board before, Board after) {
        boolean newlySafe = after.isSafe(chain) && !before.isSafe(chain);
        return Text.of(newlySafe ? "log.grows-safe" : "log.grows", chain.title(), after.size(chain));
    }
}
