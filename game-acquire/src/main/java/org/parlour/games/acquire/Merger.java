package org.parlour.games.acquire;

import java.util.List;
import java.util.Optional;
import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.games.acquire.AcquireView.Merging;
import org.parlour.games.acquire.Action.Defunct;
import org.parlour.games.acquire.Action.Survivor;

/**
 * A tile has joined two or more chains. The largest survives, and the others are settled one at a time, largest first.
 * The tile stays loose until all are settled, so every size and price is the one from before it was placed.
 *
 * @param unsettled the defunct chains that still wait
 */
record Merger(Seat maker, Tile tile, Chain survivor, Chains unsettled) {
    static Stage begin(Seat maker, Tile tile, Chains chains, Tabletop table, Context context) {
        Chains largest = table.board().largest(chains);
        return largest.size() > 1
                ? new SurvivorTie(maker, tile, chains)
                : announce(maker, tile, largest.first(), chains, context).settleNext(table, context);
    }

    private static Merger announce(Seat maker, Tile tile, Chain survivor, Chains chains, Context context) {
        Chains defunct = chains.without(survivor);
        if (context.heard()) {
            context.tell("log.merges", survivor.title(), defunct.map(Chain::title));
        }
        return new Merger(maker, tile, survivor, defunct);
    }

    /** Settles the largest chain that waits or, when none does, completes the merger. */
    Stage settleNext(Tabletop table, Context context) {
        if (unsettled.isEmpty()) {
            Board before = table.board();
            table.merge(tile, survivor);
            if (context.heard()) {
                context.tell(Placing.growth(survivor, before, table.board()));
            }
            return Buying.begin(maker, table);
        }
        Chains largest = table.board().largest(unsettled);
        return largest.size() > 1 ? new DefunctTie(this) : settle(largest.first(), table, context);
    }

    private Stage settle(Chain defunct, Tabletop table, Context context) {
        Merger rest = new Merger(maker, tile, survivor, unsettled.without(defunct));
        return Settlement.begin(rest, defunct, table, context);
    }

    Merging view(Optional<Chain> settling) {
        return new Merging(Optional.of(survivor), settling, unsettled.map(chain -> chain));
    }

    /** The mergemaker says which of the largest chains survives. */
    private record SurvivorTie(Seat onTurn, Tile tile, Chains chains) implements Stage {
        @Override
        public String name() {
            return "survivor";
        }

        @Override
        public Text prompt() {
            return Text.of("prompt.survivor", onTurn);
        }

        @Override
        public List<Action> moves(Tabletop table) {
            return table.board().largest(chains).map(Survivor::new);
        }

        @Override
        public Stage play(Action move, Tabletop table, Context context) {
            return announce(onTurn, tile, ((Survivor) move).chain(), chains, context)
                    .settleNext(table, context);
        }

        @Override
        public Optional<Merging> merging() {
            return Optional.of(new Merging(Optional.empty(), Optional.empty(), chains.map(chain -> chain)));
        }
    }

    /** The mergemaker says which of the largest defunct chains is settled next. */
    private record DefunctTie(Merger merger) implements Stage {
        @Override
        public Seat onTurn() {
            return merger.maker;
        }

        @Override
        public String name() {
            return "defunct";
        }

        @Override
        public Text prompt() {
            return Text.of("prompt.defunct", merger.maker);
        }

        @Override
        public List<Action> moves(Tabletop table) {
            return table.board().largest(merger.unsettled).map(Defunct::new);
        }

        @Override
        public Stage play(Action move, Tabletop table, Context context) {
            return merger.settle(((Defunct) move).chain(), table, context);
        }

        @Override
        public Optional<Merging> merging() {
            return Optional.of(merger.view(Optional.empty()));
        }
    }
}
