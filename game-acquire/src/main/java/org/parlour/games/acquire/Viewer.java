package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.games.acquire.AcquireView.Holding;
import org.parlour.games.acquire.AcquireView.Investor;
import org.parlour.games.acquire.AcquireView.Listing;
import org.parlour.games.acquire.AcquireView.RackTile;
import org.parlour.games.acquire.AcquireView.Square;

/**
 * Someone who looks at the table: the one place that decides who sees what.
 *
 * @param seats whose racks, moves and holdings they see
 * @param openBooks whether they also see everyone else's holdings
 */
record Viewer(Seats seats, boolean openBooks, Tabletop table) {
    AcquireView view(Stage stage) {
        return new AcquireView(
                stage.name(),
                stage.onTurn(),
                squares(),
                table.latest(),
                each(Chain.ALL, this::listing),
                each(Seats.all(table.players()), this::investor),
                table.racks().bag().size(),
                table.racks().discards().toList(),
                stage.merging(),
                stage.allowsEnding() && Ending.mayBeDeclared(table.board()),
                seats.overlaps(stage.acting()) ? List.copyOf(stage.moves(table)) : List.of(),
                stage instanceof Ending ending ? ending.accounts() : List.of());
    }

    private List<Square> squares() {
        Board board = table.board();
        List<Square> squares = new ArrayList<>(each(board.loose(), tile -> new Square(tile, Optional.empty())));
        for (Chain chain : board.chains()) {
            squares.addAll(each(board.tiles(chain), tile -> new Square(tile, Optional.of(chain))));
        }
        squares.sort(Comparator.comparing(Square::tile));
        return List.copyOf(squares);
    }

    private Listing listing(Chain chain) {
        Board board = table.board();
        int price = board.has(chain) ? board.price(chain) : 0;
        int stock = table.market().stock(chain);
        return new Listing(
                chain,
                board.size(chain),
                board.isSafe(chain),
                price,
                stock,
                Bonus.majority(price),
                Bonus.minority(price));
    }

    private Investor investor(Seat seat) {
        Tiles rack = table.racks().of(seat);
        boolean own = seats.contains(seat);
        return new Investor(
                seat,
                rack.size(),
                own ? Optional.of(each(rack, tile -> new RackTile(tile, status(tile)))) : Optional.empty(),
                own || openBooks ? Optional.of(holding(seat)) : Optional.empty());
    }

    private AcquireView.Status status(Tile tile) {
        if (table.board().dead().contains(tile)) {
            return AcquireView.Status.DEAD;
        }
        return table.board().blocked().contains(tile) ? AcquireView.Status.BLOCKED : AcquireView.Status.PLAYABLE;
    }

    private Holding holding(Seat seat) {
        Map<Chain, Integer> shares = new EnumMap<>(Chain.class);
        Chain.ALL.forEach(chain -> shares.put(chain, table.market().shares(seat, chain)));
        return new Holding(table.market().money(seat), Collections.unmodifiableMap(shares));
    }

    private static <T, R> List<R> each(Iterable<T> things, Function<T, R> describe) {
        List<R> described = new ArrayList<>();
        things.forEach(thing -> described.add(describe.apply(thing)));
        return List.copyOf(described);
    }
}
