package org.parlour.games.cards;

import java.util.function.Predicate;
import org.parlour.api.Context;
import org.parlour.api.Outcome;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** The ways that a game ends. */
final class Ending {
    private Ending() {}

    /** Ends the game if a side has won, and says whether one has. */
    static boolean settle(Table table, Context context) {
        Seats living = seats(table, player -> player.alive);
        if (table.king().alive) {
            if (living.overlaps(seats(table, player -> !player.role.isRoyal()))) {
                return false;
            }
            win(table, "wins.king", seats(table, player -> player.role.isRoyal()), context);
        } else if (living.size() == 1 && table.at(living.first()).role == Role.SPY) {
            win(table, "wins.spy", living, context);
        } else {
            win(table, "wins.rebels", seats(table, player -> player.role == Role.REBEL), context);
        }
        return true;
    }

    static void draw(Table table, Context context) {
        Narrator.unmask(table, context);
        Narrator.tell(context, "drawn", table.maxTurns);
        table.end(Outcome.draw().because(Text.of("log.drawn", table.maxTurns)));
    }

    private static void win(Table table, String key, Seats winners, Context context) {
        Narrator.unmask(table, context);
        Narrator.tell(context, key);
        table.end(Outcome.win(winners).because(Text.of("log." + key)));
    }

    private static Seats seats(Table table, Predicate<Player> test) {
        Seats seats = Seats.NONE;
        for (Player player : table.players) {
            if (test.test(player)) {
                seats = seats.with(player.seat());
            }
        }
        return seats;
    }
}
