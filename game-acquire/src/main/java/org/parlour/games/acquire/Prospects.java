package org.parlour.games.acquire;

import org.parlour.api.Seat;

/**
 * How likely a player is to end up the richest, for bots. It counts fortunes as the end of the game does, but early on it prizes
 * what can buy shares soon: cash, and holdings in small chains. The weights were fitted by self-play.
 */
final class Prospects {
    /** A lead of so many dollars makes a win nearly three times as likely. */
    private static final double TELLING_LEAD = 6000;
    /** With so many tiles in chains, nothing is early any more. */
    private static final double LATE_TILES = 75;

    private static final int WORKING_CASH = 3000;
    private static final double CASH_PREMIUM = 0.75;
    private static final double SMALL_CHAIN_PREMIUM = 0.15;
    private static final double SAFE_SHARE_PREMIUM = -0.3;
    private static final double SAFE_BONUS_PREMIUM = -1.2;
    /** What a share is worth while its chain waits to be founded again. */
    private static final int DORMANT_SHARE = 550;

    private Prospects() {}

    static double of(Seat seat, Tabletop table) {
        double[] fortunes = fortunes(table);
        double rivals = 0;
        for (double fortune : fortunes) {
            rivals += Math.exp((fortune - fortunes[seat.index()]) / TELLING_LEAD);
        }
        return 1 / rivals;
    }

    private static double[] fortunes(Tabletop table) {
        Board board = table.board();
        Market market = table.market();
        double early = Math.max(0, 1 - board.inChains().size() / LATE_TILES);
        double[] fortunes = new double[table.players()];
        for (int index = 0; index < fortunes.length; index++) {
            int cash = market.money(Seat.of(index));
            fortunes[index] = cash + early * CASH_PREMIUM * Math.min(cash, WORKING_CASH);
        }
        for (Chain chain : Chain.ALL) {
            double share = board.has(chain)
                    ? board.price(chain) * (1 + early * premium(board, chain, SAFE_SHARE_PREMIUM))
                    : early * DORMANT_SHARE;
            for (int index = 0; index < fortunes.length; index++) {
                fortunes[index] += share * market.shares(Seat.of(index), chain);
            }
        }
        for (Chain chain : board.chains()) {
            double weight = Math.max(0, 1 + early * premium(board, chain, SAFE_BONUS_PREMIUM));
            Bonus.of(chain, table)
                    .forEach(bonus ->
                            bonus.seats().forEach(holder -> fortunes[holder.index()] += weight * bonus.each()));
        }
        return fortunes;
    }

    /** It slides from a small chain's to a safe one's as the chain grows. */
    private static double premium(Board board, Chain chain, double whenSafe) {
        return SMALL_CHAIN_PREMIUM
                + (whenSafe - SMALL_CHAIN_PREMIUM) * Math.min(1.0, (double) board.size(chain) / Board.SAFE_SIZE);
    }
}
