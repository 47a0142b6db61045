package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.games.acquire.Action.Place;
import org.parlour.games.acquire.Action.Word;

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
        List<Action> moves = new ArrayList<>(Racks.RACK_SIZE + 1);
        for (Tile tile : table.board().playable(table.racks().of(onTurn))) {
            moves.add(Place.of(tile));
        }
        if (Ending.mayBeDeclared(table.board())) {
            moves.add(Word.END);
        }
        return moves;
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
            return Merger.begin(onTurn, tile, touched, table, context);
        }
        return table.board().touchesLoose(tile) ? new Founding(onTurn, tile) : Buying.begin(onTurn);
    }

    private Stage grow(Tile tile, Chain chain, Tabletop table, Context context) {
        Board before = table.board();
        table.join(tile, chain);
        if (context.heard()) {
            context.tell(Text.of("log.places", onTurn, tile.name()).then(growth(chain, before, table.board())));
        }
        return Buying.begin(onTurn);
    }

    static Text growth(Chain chain, Board before, Board after) {
        boolean newlySafe = after.isSafe(chain) && !before.isSafe(chain);
        return Text.of(newlySafe ? "log.grows-safe" : "log.grows", chain.title(), after.size(chain));
    }
}
