package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Context;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.Text;
import org.parlour.games.acquire.AcquireView.Account;

/**
 * The game is over. Each chain on the board pays its bonuses, and its shares count at its price. The pieces are left as
 * they lay, so that everyone can see how each total came about.
 */
record Ending(Seat onTurn, List<Account> accounts, Text reason) implements Stage {
    static final int FINAL_SIZE = 41;

    /** Whether some chain has 41 tiles, or there are chains and all are safe. */
    static boolean mayBeDeclared(Board board) {
        return board.largestSize() >= FINAL_SIZE || board.allSafe();
    }

    static Ending declare(Seat seat, Tabletop table, Context context) {
        context.tell("log.ends", seat);
        return score(seat, Text.of("log.ends", seat), table, context);
    }

    static Ending score(Seat onTurn, Text reason, Tabletop table, Context context) {
        List<Seat> seats = Seats.all(table.players()).toList();
        int[] bonuses = new int[seats.size()];
        int[] sales = new int[seats.size()];
        for (Chain chain : table.board().chains()) {
            for (Bonus bonus : Bonus.of(chain, table)) {
                bonus.announce(context);
                bonus.seats().forEach(seat -> bonuses[seat.index()] += bonus.each());
            }
            seats.forEach(seat -> sales[seat.index()] += sale(seat, chain, table, context));
        }
        List<Account> accounts = new ArrayList<>();
        for (Seat seat : seats) {
            Account account = Account.of(seat, table.market().money(seat), bonuses[seat.index()], sales[seat.index()]);
            context.tell("log.total", seat, account.cash(), account.bonuses(), account.sales(), account.total());
            accounts.add(account);
        }
        return new Ending(onTurn, List.copyOf(accounts), reason);
    }

    private static int sale(Seat seat, Chain chain, Tabletop table, Context context) {
        int shares = table.market().shares(seat, chain);
        int dollars = shares * table.board().price(chain);
        if (shares > 0 && context.heard()) {
            context.tell("log.sells", seat, shares, chain.title(), dollars);
        }
        return dollars;
    }

    @Override
    public String name() {
        return "over";
    }

    @Override
    public Seats acting() {
        return Seats.NONE;
    }

    @Override
    public Optional<Outcome> outcome() {
        int[] totals = new int[accounts.size()];
        Arrays.setAll(totals, seat -> accounts.get(seat).total());
        return Optional.of(Outcome.highest(totals).because(reason));
    }

    @Override
    public List<Action> moves(Tabletop table) {
        return List.of();
    }

    @Override
    public Stage play(Action move, Tabletop table, Context context) {
        throw new IllegalStateException("The game is over");
    }
}
