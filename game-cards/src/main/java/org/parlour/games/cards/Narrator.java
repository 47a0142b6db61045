package org.parlour.games.cards;

import java.util.Arrays;
import java.util.List;
import org.parlour.api.Context;
import org.parlour.api.Seats;
import org.parlour.api.Text;

/** Tells the log, and decides who hears what. It makes no words when nobody listens. */
final class Narrator {
    private Narrator() {}

    /** Tells everyone. */
    static void tell(Context context, String event, Object... args) {
        if (context.heard()) {
            context.tell(text("log." + event, args));
        }
    }

    /** The key with its arguments, each {@link Named} one by its name. */
    static Text text(String key, Object... args) {
        return new Text(key, names(Arrays.asList(args)));
    }

    static void introduce(Table table, Context context) {
        if (!context.heard()) {
            return;
        }
        for (Player player : table.players) {
            tell(context, "seated", player.seat(), player.hero);
        }
        tell(context, "king", table.king().actor);
        for (Player player : table.players) {
            context.tell(Seats.of(player.seat()), text("log.role", player, player.role, player.role.goal()), Text.NONE);
        }
    }

    static void draw(Context context, Player player, Bag drawn) {
        if (drawn.isEmpty()) {
            tell(context, "draws.nothing", player);
        } else if (context.heard()) {
            context.tell(
                    Seats.of(player.seat()),
                    text("log.draws", player, drawn.toList()),
                    text("log.draws.hidden", player, drawn.size()));
        }
    }

    static void gift(Context context, Player giver, Card card, Player receiver) {
        if (context.heard()) {
            context.tell(
                    Seats.of(giver.seat()).with(receiver.seat()),
                    text("log.gives", giver, receiver, card),
                    text("log.gives.hidden", giver, receiver));
        }
    }

    /** Shows the roles that were still secret at the end. */
    static void unmask(Table table, Context context) {
        for (Player player : table.players) {
            if (!player.isRoleShown()) {
                tell(context, "unmasked", player.actor, player.role);
            }
        }
    }

    private static List<Object> names(List<?> things) {
        return List.of(things.stream().map(Narrator::name).toArray());
    }

    private static Object name(Object thing) {
        if (thing instanceof List<?> things) {
            return names(things);
        }
        return thing instanceof Named named ? named.label() : thing;
    }
}
