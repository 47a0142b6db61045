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
 */
record Buying(Seat onTurn, int allowance) implements Stage {
    static Buying begin(Seat seat) {
        return new Buying(seat, Buy.MOST);
    }

    @Override
    public String name() {
        return "buy";
    }

    @Override
    public Text prompt() {
        return Text.of(allowance == 0 ? "prompt.done" : "prompt.buy", onTurn, allowance);
    }

    @Override
    public boolean allowsEnding() {
        return true;
    }

    @Override
    public List<Action> moves(Tabletop table) {
        Board board = table.board();
        int money = table.market().money(onTurn);
        int offered = Offers.DONE | (Ending.mayBeDeclared(board) ? Offers.END : 0);
        for (Chain chain : board.chains()) {
            int affordable = money / board.price(chain);
            offered |= Offers.upTo(Math.min(Math.min(allowance, table.market().stock(chain)), affordable), chain);
        }
        return new Offers(offered);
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
        if (context.heard()) {
            context.tell("log.buys", onTurn, shares, chain.title(), shares * price);
        }
        return new Buying(onTurn, allowance - shares);
    }
}
