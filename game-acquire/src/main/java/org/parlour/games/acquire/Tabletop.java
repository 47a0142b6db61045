package org.parlour.games.acquire;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Seat;

/** All the pieces: the board, the market and the racks. */
final class Tabletop {
    private final int players;
    private final Market market;
    private final Racks racks;
    private Board board = Board.EMPTY;
    private @Nullable Tile latest;

    Tabletop(int players) {
        this.players = players;
        this.market = new Market(players);
        this.racks = new Racks(players);
    }

    Tabletop(Tabletop original) {
        this.players = original.players;
        this.market = original.market.copy();
        this.racks = new Racks(original.racks);
        this.board = original.board;
        this.latest = original.latest;
    }

    int players() {
        return players;
    }

    Board board() {
        return board;
    }

    Market market() {
        return market;
    }

    Racks racks() {
        return racks;
    }

    /** The tile that a player placed last. */
    Optional<Tile> latest() {
        return Optional.ofNullable(latest);
    }

    /** Moves a tile from a rack to the board, where it is loose until it joins a chain. */
    void place(Seat seat, Tile tile) {
        racks.remove(seat, tile);
        layLoose(tile);
        latest = tile;
    }

    void layLoose(Tile tile) {
        board = board.withLoose(tile);
    }

    /** The tile's group joins the chain, or becomes it. */
    void join(Tile tile, Chain chain) {
        board = board.joining(tile, chain, Chains.NONE);
    }

    /** The tile's group, and every other chain that the tile touches, join the survivor. */
    void merge(Tile tile, Chain survivor) {
        board = board.joining(tile, survivor, board.chainsTouching(tile).without(survivor));
    }
}
