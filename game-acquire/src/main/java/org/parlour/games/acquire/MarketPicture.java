package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.api.scene.Element.Emphasis;
import org.parlour.api.scene.Panel;
import org.parlour.api.scene.Seating;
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
        Table table = Table.of("market", headings("chain", "size", "price", "stock", "bonus"));
        for (Listing listing : view.market()) {
            Chain chain = listing.chain();
            boolean merging = view.merger()
                    .filter(merger -> merger.survivor().equals(Optional.of(chain))
                            || merger.settling().equals(Optional.of(chain)))
                    .isPresent();
            Spot name = name(chain, view).emphasis(merging ? Emphasis.MARKED : Emphasis.PLAIN);
            Spot stock = Spot.of(Text.plain(listing.stock()));
            if (listing.size() == 0) {
                // What a share would cost at the founding shows the chain's class.
                Spot opening = dollars(chain.price(2)).emphasis(Emphasis.DIMMED);
                table = table.row(List.of(name, Spot.empty(), opening, stock.emphasis(Emphasis.DIMMED), Spot.empty()));
            } else {
                table = table.row(List.of(
                        name,
                        size(listing),
                        dollars(listing.price()),
                        stock,
                        dollars(listing.majority())
                                .about(Text.of("scene.both-bonuses", listing.majority(), listing.minority()))));
            }
        }
        return table;
    }

    private static Spot name(Chain chain, AcquireView view) {
        List<Move> moves = new ArrayList<>(view.moves());
        moves.removeIf(move -> !(move instanceof Action.OnChain choice && choice.chain() == chain));
        return ChainPicture.mark(Spot.of(chain.title()), chain).choosing(moves);
    }

    private static Spot size(Listing listing) {
        Spot size = Spot.of(Text.plain(listing.size()));
        return listing.safe() ? size.symbol(Text.plain("✓")).about(Text.of("scene.safe")) : size;
    }

    /** Everyone's shares. */
    static Table holdings(AcquireView view) {

        List<Spot> headings = headings("holdings");
        Chain.ALL.forEach(chain -> headings.add(ChainPicture.mark(Spot.empty(), chain)));

        Table table = Table.of("holdings", headings);
        for (Investor player : view.players()) {
            List<Spot> row = new ArrayList<>();
            row.add(Spot.of(Text.plain(player.seat())));
            for (Chain chain : Chain.ALL) {
                row.add(player.holding().map(holding -> shares(holding, chain)).orElse(UNKNOWN));
            }

            table = table.row(row);
        }
        return table;
    }

    static Seating seats(AcquireView view) {
        List<Panel> panels = new ArrayList<>();
        for (Investor player : view.players()) {
            Panel panel = Panel.of(player.seat());
            if (view.accounts().isEmpty()) {
                Text money = player.holding()
                        .map(holding -> Text.of("scene.dollars", holding.money()))
                        .orElse(Text.of("scene.dollars-unknown"));
                panels.add(panel.fact(money).fact(Text.of("scene.tiles", player.tiles())));
            } else {
                Account account = view.accounts().get(player.seat().index());
                panels.add(panel.fact(Text.of("scene.cash", account.cash()))
                        .fact(Text.of("scene.bonuses", account.bonuses()))
                        .fact(Text.of("scene.sales", account.sales())));
            }
        }
        return Seating.of(panels);
    }

    private static Spot shares(Holding holding, Chain chain) {
        int shares = holding.shares().getOrDefault(chain, 0);
        return shares == 0 ? Spot.empty() : Spot.of(Text.plain(shares));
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
