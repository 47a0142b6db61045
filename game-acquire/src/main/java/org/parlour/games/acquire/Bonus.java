package org.parlour.games.acquire;

import java.util.List;
import java.util.Locale;
import org.parlour.api.Context;
import org.parlour.api.Seats;

/** What a chain pays some of its largest holders, when it is taken over or the game ends. */
record Bonus(Chain chain, Kind kind, Seats seats, int each) {
    enum Kind {
        MAJORITY,
        MINORITY,
        BOTH
    }

    static int majority(int price) {
        return 10 * price;
    }

    static int minority(int price) {
        return 5 * price;
    }

    static List<Bonus> of(Chain chain, Tabletop table) {
        int price = table.board().price(chain);
        Seats first = table.market().largestHolders(chain, Seats.NONE);
        Seats second = table.market().largestHolders(chain, first);
        if (first.isEmpty()) {
            return List.of();
        }
        if (first.size() > 1 || second.isEmpty()) {
            return List.of(split(chain, Kind.BOTH, first, majority(price) + minority(price)));
        }
        return List.of(
                split(chain, Kind.MAJORITY, first, majority(price)),
                split(chain, Kind.MINORITY, second, minority(price)));
    }

    /** Each part is rounded up to a whole $100. */
    private static Bonus split(Chain chain, Kind kind, Seats seats, int dollars) {
        int hundreds = (dollars / 100 + seats.size() - 1) / seats.size();
        return new Bonus(chain, kind, seats, 100 * hundreds);
    }

    void announce(Context context) {
        if (context.heard()) {
            String key = "log.bonus." + kind.name().toLowerCase(Locale.ROOT) + (seats.size() > 1 ? "-tied" : "");
            context.tell(key, seats.toList(), chain.title(), each);
        }
    }
}
