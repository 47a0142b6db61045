package org.parlour.games.acquire;

import java.util.Arrays;
import org.parlour.api.Seat;
import org.parlour.api.Seats;

/** Everyone's money and shares, and the bank's stock. */
final class Market {
    static final int STARTING_MONEY = 6000;
    static final int SHARES_OF_A_CHAIN = 25;

    private final int[] money;
    private final int[] shares;
    private final int[] stock;

    Market(int players) {
        this(new int[players], new int[players * Chain.COUNT], new int[Chain.COUNT]);
        Arrays.fill(money, STARTING_MONEY);
        Arrays.fill(stock, SHARES_OF_A_CHAIN);
    }

    private Market(int[] money, int[] shares, int[] stock) {
        this.money = money;
        this.shares = shares;
        this.stock = stock;
    }

    Market copy() {
        return new Market(money.clone(), shares.clone(), stock.clone());
    }

    int money(Seat seat) {
        return money[seat.index()];
    }

    int shares(Seat seat, Chain chain) {
        return shares[slot(seat, chain)];
    }

    int stock(Chain chain) {
        return stock[chain.index()];
    }

    /** Who holds the most shares of the chain, ignoring some seats: nobody, if the rest hold none. */
    Seats largestHolders(Chain chain, Seats ignoring) {
        Seats largest = Seats.NONE;
        int most = 1;
        for (int index = 0; index < money.length; index++) {
            Seat seat = Seat.of(index);
            int held = shares(seat, chain);
            if (held >= most && !ignoring.contains(seat)) {
                largest = held > most ? Seats.of(seat) : largest.with(seat);
                most = held;
            }
        }
        return largest;
    }

    /** The bank pays the seat. */
    void pay(Seat seat, int dollars) {
        money[seat.index()] += dollars;
    }

    /** Shares go from stock to the seat. */
    void issue(Seat seat, int count, Chain chain) {
        shares[slot(seat, chain)] += count;
        stock[chain.index()] -= count;
    }

    void buy(Seat seat, int count, Chain chain, int price) {
        issue(seat, count, chain);
        pay(seat, -count * price);
    }

    void sell(Seat seat, int count, Chain chain, int price) {
        issue(seat, -count, chain);
        pay(seat, count * price);
    }

    /** Gives up so many defunct shares for half as many of the survivor's. */
    void trade(Seat seat, int count, Chain defunct, Chain survivor) {
        issue(seat, -count, defunct);
        issue(seat, count / 2, survivor);
    }

    private static int slot(Seat seat, Chain chain) {
        return seat.index() * Chain.COUNT + chain.index();
    }
}
