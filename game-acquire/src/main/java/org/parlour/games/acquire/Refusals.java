package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.games.acquire.Action.Buy;
import org.parlour.games.acquire.Action.Word;

/** Says why a move is not legal, with the figures. The first reason that fits is given. */
final class Refusals {
    private static final Pattern PLACE = Pattern.compile("place (\\w+)");
    private static final Pattern BUY = Pattern.compile("buy ([1-9]\\d{0,8}) (\\w+)");

    private Refusals() {}

    static Optional<Text> explain(String typed, Stage stage, Tabletop table) {
        if (typed.equals(Word.END.text())) {
            return Optional.of(end(stage, table.board()));
        }
        Matcher place = PLACE.matcher(typed);
        if (stage instanceof Placing && place.matches()) {
            return Tile.named(place.group(1)).map(tile -> place(tile, stage.onTurn(), table));
        }
        Matcher buy = BUY.matcher(typed);
        if (stage instanceof Buying buying && buy.matches()) {
            return Chain.named(buy.group(2)).map(chain -> buy(Integer.parseInt(buy.group(1)), chain, buying, table));
        }
        return Optional.empty();
    }

    private static Text place(Tile tile, Seat seat, Tabletop table) {
        Board board = table.board();
        Tiles rack = table.racks().of(seat);
        if (!rack.contains(tile)) {
            return Text.of("refusal.not-your-tile", tile.name(), rack.names());
        }
        if (board.dead().contains(tile)) {
            return Text.of("refusal.dead", tile.name(), sizes(board.chainsTouching(tile), Board.SAFE_SIZE, board));
        }
        return Text.of("refusal.blocked", tile.name());
    }

    private static Text buy(int shares, Chain chain, Buying buying, Tabletop table) {
        if (!table.board().has(chain)) {
            return Text.of("refusal.not-on-board", chain.title());
        }
        if (shares > buying.allowance()) {
            return Text.of("refusal.three-a-turn", Buy.MOST - buying.allowance(), shares);
        }
        int stock = table.market().stock(chain);
        if (shares > stock) {
            return Text.of(stock == 0 ? "refusal.sold-out" : "refusal.no-stock", chain.title(), stock, shares);
        }
        int money = table.market().money(buying.onTurn());
        int cost = shares * table.board().price(chain);
        return Text.of(shares == 1 ? "refusal.no-money" : "refusal.no-money-for", money, chain.title(), cost, shares);
    }

    private static Text end(Stage stage, Board board) {
        if (!stage.allowsEnding()) {
            return Text.of("refusal.end-not-now");
        }
        if (board.chains().isEmpty()) {
            return Text.of("refusal.end-no-chain");
        }
        return Text.of("refusal.end", Ending.FINAL_SIZE, Board.SAFE_SIZE, sizes(board.chains(), 0, board));
    }

    /** Names the chains that have at least so many tiles, each with its size. */
    private static List<Text> sizes(Chains chains, int least, Board board) {
        List<Text> sizes = new ArrayList<>();
        for (Chain chain : chains) {
            if (board.size(chain) >= least) {
                sizes.add(Text.of("refusal.size", chain.title(), board.size(chain)));
            }
        }
        return sizes;
    }
}
