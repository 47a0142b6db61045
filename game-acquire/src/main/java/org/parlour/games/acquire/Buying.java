package org.parlour.games.acquire;

import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.games.acquire.Action.Buy;
import org.parlour.games.acquire.Action.Word;

/**
 * The player on turn buys up to three shares of chains on the board, and then says that they are done.
 *
 * @param allowance how many more shares they may buy in this turn
 * @param offers what they can buy, which anyone can work out
 */
record Buying(Seat onTurn, int allowance, Offers offers) implements Stage {
    static Buying begin(Seat seat, Tabletop table) {
        return of(seat, Buy.MOST, table);
    }

    private static Buying of(Seat seat, int allowance, Tabletop table) {
        Board board = table.board();
        int money = table.market().money(seat);
        int offered = Offers.DONE | (Ending.mayBeDeclared(board) ? Offers.END : 0);
        Chains onSale = allowance == 0 || money < Chain.LOWEST_PRICE ? Chains.NONE : board.chains();
        for (Chain chain : onSale) {
            int available = Math.min(allowance, table.market().stock(chain));
            offered |= Offers.upTo(Math.min(available, affordable(money, board.price(chain))), chain);
        }
        return new Buying(seat, allowance, new Offers(offered));
    }

    /** How many shares the money buys, up to three. Dividing would be slower. */
    private static int affordable(int money, int price) {
        return (money >= price ? 1 : 0) + (money >= 2 * price ? 1 : 0) + (money >= 3 * price ? 1 : 0);
    }

    @Override
    public String name() {
        return "buy";
    }

    @Override
    public Text prompt() {
        return Text.of(
                allowance == 0 ? "prompt.done" : offers.get(0) instanceof Buy ? "prompt.buy" : "prompt.nothing",
                onTurn,
                allowance);
    }

    @Override
    public boolean allowsEnding() {
        return true;
    }

    @Override
    public List<Action> moves(Tabletop table) {
        return offers;
    }

    @Override
    public Action timeoutMove(Tabletop table) {
        return Word.DONE;
    }

    @Override
    public Stage play(Action move, Tabletop table, Context context) {
        if (move instanceof Buy buy) {
            return buy(buy.shares(), buy.chain(), table, context);
        }
        if (move == Word.END) {
            return Ending.declare(onTurn, table, context);
        }
        if (allowance == Buy.MOST) {
            context.tell("log.buys-nothing", onTurn);
        }
        return Turn.finish(onTurn, table, context);
    }

    private Stage buy(int shares, Chain chain, Tabletop table, Context context) {
        int price = table.board().price(chain);
        table.market().buy(onTurn, shares, chain, price);
        context.count(onTurn, "shares bought", shares);
        if (context.heard()) {
            context.tell("log.buys", onTurn, shares, chain.title(), shares * price);
        }
        return of(onTurn, allowance - shares, table);
    }
}
