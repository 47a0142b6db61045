package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
 * @param unsettled the defunct chains that still wait, in chain order
 */
record Merger(Seat maker, Tile tile, Chain survivor, List<Chain> unsettled) {
    static Stage begin(Seat maker, Tile tile, List<Chain> chains, Tabletop table, Context context) {
        List<Chain> largest = largest(chains, table.board());
        return largest.size() > 1
                ? new SurvivorTie(maker, tile, List.copyOf(chains))
                : announce(maker, tile, largest.get(0), chains, context).settleNext(table, context);
    }

    private static Merger announce(Seat maker, Tile tile, Chain survivor, List<Chain> chains, Context context) {
        List<Chain> defunct = without(chains, survivor);
        if (context.heard()) {
            context.tell("log.merges", survivor.title(), Chain.titles(defunct));
        }
        return new Merger(maker, tile, survivor, defunct);
    }

    /** Settles the largest chain that waits or, when none does, completes the merger. */
    Stage settleNext(Tabletop table, Context context) {
        if (unsettled.isEmpty()) {
            table.join(tile, survivor);
            if (context.heard()) {
                context.tell(Placing.growth(survivor, table.board()));
            }
            return Buying.begin(maker);
        }
        List<Chain> largest = largest(unsettled, table.board());
        return largest.size() > 1 ? new DefunctTie(this) : settle(largest.get(0), table, context);
    }

    private Stage settle(Chain defunct, Tabletop table, Context context) {
        Merger rest = new Merger(maker, tile, survivor, without(unsettled, defunct));
        return Settlement.begin(rest, defunct, table, context);
    }

    Merging view(Optional<Chain> settling) {
        return new Merging(Optional.of(survivor), settling, unsettled);
    }

    private static List<Chain> largest(List<Chain> chains, Board board) {
        int size = 0;
        for (Chain chain : chains) {
            size = Math.max(size, board.size(chain));
        }
        List<Chain> largest = new ArrayList<>();
        for (Chain chain : chains) {
            if (board.size(chain) == size) {
                largest.add(chain);
            }
        }
        return largest;
    }

    private static List<Chain> without(List<Chain> chains, Chain chain) {
        List<Chain> rest = new ArrayList<>(chains);
        rest.remove(chain);
        return List.copyOf(rest);
    }

    private static List<Action> tied(List<Chain> chains, Board board, Function<Chain, Action> choice) {
        List<Action> moves = new ArrayList<>();
        largest(chains, board).forEach(chain -> moves.add(choice.apply(chain)));
        return moves;
    }

    /** The mergemaker says which of the largest chains survives. */
    private record SurvivorTie(Seat onTurn, Tile tile, List<Chain> chains) implements Stage {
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
            return tied(chains, table.board(), Survivor::new);
        }

        @Override
        public Stage play(Action move, Tabletop table, Context context) {
            return announce(onTurn, tile, ((Survivor) move).chain(), chains, context)
                    .settleNext(table, context);
        }

        @Override
        public Optional<Merging> merging() {
            return Optional.of(new Merging(Optional.empty(), Optional.empty(), chains));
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
            return tied(merger.unsettled, table.board(), Defunct::new);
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
