package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Part;
import org.parlour.api.scene.Scene;

/**
 * What one viewer may see of a match of Acquire. Money is in dollars.
 *
 * @param phase what is asked: place, found, survivor, defunct, trade, sell, buy or over
 * @param onTurn whose turn it is, or was when the game ended
 * @param board the tiles on the board, in tile order
 * @param latest the tile that a player placed last
 * @param market all seven chains, in chain order
 * @param players everyone, in seat order
 * @param bag how many tiles are in the bag
 * @param discards the dead tiles that have left the game
 * @param merger the merger that is under way
 * @param mayEnd whether the player on turn may end the game now
 * @param moves the viewer's legal moves: none unless they must decide
 * @param accounts the final count, in seat order: none until the game ends. It changes nothing in {@code players}
 */
public record AcquireView(
        String phase,
        Seat onTurn,
        List<Square> board,
        Optional<Tile> latest,
        List<Listing> market,
        List<Investor> players,
        int bag,
        List<Tile> discards,
        Optional<Merging> merger,
        boolean mayEnd,
        List<Move> moves,
        List<Account> accounts)
        implements Drawable {

    /** A tile on the board, and its chain unless it is loose. */
    public record Square(Tile tile, Optional<Chain> chain) {}

    /** How a chain stands. The size, price and bonuses of one that is off the board are 0. */
    public record Listing(Chain chain, int size, boolean safe, int price, int stock, int majority, int minority) {}

    /**
     * How a player stands.
     *
     * @param tiles how many tiles are in their rack
     * @param rack those tiles, if the viewer may see them
     * @param holding their money and shares, if the viewer may see them
     */
    public record Investor(Seat seat, int tiles, Optional<List<RackTile>> rack, Optional<Holding> holding) {}

    /** A player's money, and their shares of each of the seven chains. */
    public record Holding(int money, Map<Chain, Integer> shares) {}

    /** A tile in a rack. */
    public record RackTile(Tile tile, Status status) {}

    /** Whether a tile can be placed. */
    public enum Status {
        PLAYABLE,
        /** It would found an eighth chain. */
        BLOCKED,
        /** It touches two safe chains. */
        DEAD
    }

    /**
     * How far a merger has come.
     *
     * @param survivor the chain that survives, once that is known
     * @param settling the defunct chain whose holders are being asked
     * @param waiting the merger's other chains that are yet to be settled
     */
    public record Merging(Optional<Chain> survivor, Optional<Chain> settling, List<Chain> waiting) {}

    /** How a player's score came about: their cash, the final bonuses, and the sale of their shares. */
    public record Account(Seat seat, int cash, int bonuses, int sales, int total) {
        static Account of(Seat seat, int cash, int bonuses, int sales) {
            return new Account(seat, cash, bonuses, sales, cash + bonuses + sales);
        }
    }

    @Override
    public Scene scene() {
        List<Part> parts = new ArrayList<>();
        parts.add(BoardPicture.board(this));
        if (accounts.isEmpty()) {
            parts.add(MarketPicture.market(this));
        }
        parts.add(MarketPicture.holdings(this));
        parts.add(MarketPicture.seats(this));
        if (accounts.isEmpty()) {
            parts.addAll(BoardPicture.racks(this));
            parts.add(Note.of("bag", Text.of(mayEnd ? "scene.bag-may-end" : "scene.bag", bag)));
            Hints.of(this).map(Note::hint).ifPresent(parts::add);
        }
        return Scene.of(parts);
    }
}
