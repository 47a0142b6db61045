package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.List;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.api.scene.Colour;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Spot;
import org.parlour.api.scene.Table;
import org.parlour.games.acquire.AcquireView.Account;
import org.parlour.games.acquire.AcquireView.Holding;
import org.parlour.games.acquire.AcquireView.Investor;
import org.parlour.games.acquire.AcquireView.Listing;

/** Draws the figures: how each chain stands, and what each player owns. */
final class MarketPicture {
    private static final Spot UNKNOWN = Spot.of(Text.plain("?")).emphasis(Emphasis.DIMMED);

    private MarketPicture() {}

    static Table market(AcquireView view) {
        Table table = Table.of("market", headings("chain", "size", "price", "stock", "bonuses"));
        for (Listing listing : view.market()) {
            Spot name = name(listing.chain(), view);
            Spot stock = Spot.of(Text.plain(listing.stock()));
            if (listing.size() == 0) {
                table = table.row(
                        List.of(name, Spot.empty(), Spot.empty(), stock.emphasis(Emphasis.DIMMED), Spot.empty()));
            } else {
                Spot bonuses = Spot.of(Text.of("scene.both-bonuses", listing.majority(), listing.minority()));
                table = table.row(List.of(
                        name, size(listing), Spot.of(Text.of("scene.share-price", listing.price())), stock, bonuses));
            }
        }
        return table;
    }

    private static Spot name(Chain chain, AcquireView view) {
        List<Move> moves = new ArrayList<>(view.moves());
        moves.removeIf(move -> !(move instanceof Action.OnChain choice && choice.chain() == chain));
        return Livery.dress(Spot.of(chain.title()), chain).choosing(moves);
    }

    private static Spot size(Listing listing) {
        Spot size = Spot.of(Text.plain(listing.size()));
        return listing.safe() ? size.symbol(Text.plain("*")).about(Text.of("scene.safe")) : size;
    }

    /** A row for each player. At the end it goes on to show how their total came about. */
    static Table holdings(AcquireView view) {
        boolean over = !view.accounts().isEmpty();
        List<Spot> headings = headings("player");
        Chain.ALL.forEach(chain -> headings.add(Livery.dress(Spot.empty(), chain)));
        headings.addAll(over ? headings("cash", "bonuses", "sales", "total") : headings("cash", "tiles"));
        Table table = Table.of("holdings", headings);
        for (Investor player : view.players()) {
            List<Spot> row = new ArrayList<>();
            row.add(Spot.of(Text.plain(player.seat()))
                    .colour(Colour.of(player.seat()))
                    .emphasis(player.deciding() ? Emphasis.MARKED : Emphasis.PLAIN));
            Chain.ALL.forEach(chain -> row.add(
                    player.holding().map(holding -> shares(holding, chain)).orElse(UNKNOWN)));
            row.add(player.holding().map(holding -> dollars(holding.money())).orElse(UNKNOWN));
            row.addAll(
                    over
                            ? account(view.accounts().get(player.seat().index()))
                            : List.of(Spot.of(Text.plain(player.tiles()))));
            table = table.row(row);
        }
        return table;
    }

    private static Spot shares(Holding holding, Chain chain) {
        int shares = holding.shares().getOrDefault(chain, 0);
        return shares == 0 ? Spot.empty() : Spot.of(Text.plain(shares));
    }

    private static List<Spot> account(Account account) {
        return List.of(
                dollars(account.bonuses()),
                dollars(account.sales()),
                dollars(account.total()).emphasis(Emphasis.MARKED));
    }

    private static Spot dollars(int amount) {
        return Spot.of(Text.of("scene.dollars", amount));
    }

    private static List<Spot> headings(String... keys) {
        List<Spot> headings = new ArrayList<>();
        for (String key : keys) {
            headings.add(Spot.of(Text.of("scene." + key)));
        }
        return headings;
    }
}
