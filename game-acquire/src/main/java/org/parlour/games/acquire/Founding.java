package org.parlour.games.acquire;

import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.games.acquire.Action.Found;

/** A tile has touched only loose tiles. Its player chooses a chain for them, and takes a free share if there is one. */
record Founding(Seat onTurn, Tile tile) implements Stage {
    @Override
    public String name() {
        return "found";
    }

    @Override
    public Text prompt() {
        return Text.of("prompt.found", onTurn, tile.name());
    }

    @Override
    public List<Action> moves(Tabletop table) {
        return Chains.ALL.without(table.board().chains()).map(Found::new);
    }

    @Override
    public Stage play(Action move, Tabletop table, Context context) {
        Chain chain = ((Found) move).chain();
        table.join(tile, chain);
        context.count(onTurn, "chains founded", 1);
        boolean inStock = table.market().stock(chain) > 0;
        if (inStock) {
            table.market().issue(onTurn, 1, chain);
        }
        if (context.heard()) {
            context.tell(
                    inStock ? "log.founds" : "log.founds-no-stock",
                    onTurn,
                    chain.title(),
                    table.board().size(chain));
        }
        return Buying.begin(onTurn, table);
    }
}
