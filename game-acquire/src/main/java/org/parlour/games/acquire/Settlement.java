package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.games.acquire.AcquireView.Merging;
import org.parlour.games.acquire.Action.Sell;
import org.parlour.games.acquire.Action.Trade;

/**
 * One defunct chain is wound up. It pays its bonuses. Then each holder, in play order from the mergemaker, may trade
 * and then sell, and keeps the rest.
 *
 * @param price what one defunct share sells for
 */
record Settlement(Merger merger, Chain defunct, int price) {
    static Stage begin(Merger merger, Chain defunct, Tabletop table, Context context) {
        for (Bonus bonus : Bonus.of(defunct, table)) {
            bonus.announce(context);
            bonus.seats().forEach(seat -> table.market().pay(seat, bonus.each()));
        }
        return new Settlement(merger, defunct, table.board().price(defunct)).offerTrade(merger.maker(), table, context);
    }

    private Stage offerTrade(Seat holder, Tabletop table, Context context) {
        return mostToTrade(holder, table.market()) >= 2 ? new Trading(this, holder) : offerSale(holder, table, context);
    }

    private Stage offerSale(Seat holder, Tabletop table, Context context) {
        return table.market().shares(holder, defunct) > 0 ? new Selling(this, holder) : passOn(holder, table, context);
    }

    private Stage passOn(Seat holder, Tabletop table, Context context) {
        Seat next = holder.next(table.players());
        return next == merger.maker() ? merger.settleNext(table, context) : offerTrade(next, table, context);
    }

    private int mostToTrade(Seat holder, Market market) {
        return Math.min(market.shares(holder, defunct), 2 * market.stock(merger.survivor()));
    }

    /** A holder's decision, which may be out of turn. */
    private interface Offer extends Stage {
        Settlement settlement();

        @Override
        default Seat onTurn() {
            return settlement().merger.maker();
        }

        @Override
        default Optional<Merging> merging() {
            return Optional.of(settlement().merger.view(Optional.of(settlement().defunct)));
        }
    }

    private record Trading(Settlement settlement, Seat decider) implements Offer {
        @Override
        public String name() {
            return "trade";
        }

        @Override
        public Text prompt() {
            return Text.of(
                    "prompt.trade",
                    decider,
                    settlement.defunct.title(),
                    settlement.merger.survivor().title());
        }

        @Override
        public List<Action> moves(Tabletop table) {
            List<Action> moves = new ArrayList<>();
            for (int shares = 0; shares <= settlement.mostToTrade(decider, table.market()); shares += 2) {
                moves.add(new Trade(shares));
            }
            return moves;
        }

        @Override
        public Stage play(Action move, Tabletop table, Context context) {
            int shares = ((Trade) move).shares();
            Chain defunct = settlement.defunct;
            Chain survivor = settlement.merger.survivor();
            table.market().trade(decider, shares, defunct, survivor);
            if (context.heard()) {
                String key = shares == 0 ? "log.trades-none" : "log.trades";
                context.tell(key, decider, shares, defunct.title(), shares / 2, survivor.title());
            }
            return settlement.offerSale(decider, table, context);
        }
    }

    private record Selling(Settlement settlement, Seat decider) implements Offer {
        @Override
        public String name() {
            return "sell";
        }

        @Override
        public Text prompt() {
            return Text.of(
                    "prompt.sell",
                    decider,
                    settlement.defunct.title(),
                    settlement.price,
                    settlement.merger.survivor().title());
        }

        @Override
        public List<Action> moves(Tabletop table) {
            int held = table.market().shares(decider, settlement.defunct);
            List<Action> moves = new ArrayList<>(1 + held);
            moves.add(new Sell(0));
            for (int shares = 1; shares <= held; shares++) {
                moves.add(new Sell(shares, settlement.price));
            }
            return moves;
        }

        @Override
        public Stage play(Action move, Tabletop table, Context context) {
            int shares = ((Sell) move).shares();
            table.market().sell(decider, shares, settlement.defunct, settlement.price);
            if (context.heard()) {
                String key = shares == 0 ? "log.sells-none" : "log.sells";
                context.tell(key, decider, shares, settlement.defunct.title(), shares * settlement.price);
            }
            return settlement.passOn(decider, table, context);
        }
    }
}
