package org.parlour.games.cards;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.parlour.api.Context;

/** The course of a turn: judgement, drawing, action and discard. */
final class Stages {
    private static final int DRAWN = 2;

    private Stages() {}

    /** Runs the table's turn from its start to the first question. */
    static void begin(Table table, Context context) {
        Player player = table.current();
        Narrator.tell(context, "turn", table.turn.number, player.actor);
        Set<Stage> skipped = player.tools.isEmpty() ? Set.of() : judge(table, player, context);
        if (!skipped.contains(Stage.DRAWING)) {
            table.draw(player, DRAWN, context);
        }
        if (skipped.contains(Stage.ACTION)) {
            discard(table, context);
        } else {
            act(table);
        }
    }

    /** Starts the action stage, or goes back to it after an interruption. */
    static void act(Table table) {
        table.turn.stage = Stage.ACTION;
        table.ask(new ActionQuestion(table.current().actor));
    }

    /** Asks for a discard while the hand is too large, and then ends the turn. */
    static void discard(Table table, Context context) {
        Player player = table.current();
        table.turn.stage = Stage.DISCARD;
        int excess = player.hand.size() - player.health;
        if (excess > 0) {
            table.ask(new DiscardQuestion(player.actor, excess));
        } else {
            end(table, context);
        }
    }

    static void end(Table table, Context context) {
        table.discards.addAll(table.inPlay);
        table.inPlay.clear();
        if (table.turn.number == table.maxTurns) {
            Ending.draw(table, context);
        } else {
            table.turn =
                    new Turn(table.turn.number + 1, table.after(table.current()).seat());
            begin(table, context);
        }
    }

    private static Set<Stage> judge(Table table, Player player, Context context) {
        Set<Stage> skipped = EnumSet.noneOf(Stage.class);
        for (Card tool : player.tools) {
            Card judged = table.pick(context);
            if (judged == null) {
                Narrator.tell(context, "judged.nothing", player, tool.kind());
            } else {
                Stage lost = tool.kind().skips(judged);
                if (lost == null) {
                    Narrator.tell(context, "judged.safe", player, tool.kind(), judged);
                } else {
                    skipped.add(lost);
                    Narrator.tell(context, "judged.skips", player, tool.kind(), judged, lost);
                }
                table.discards.add(judged);
            }
            table.discards.add(tool);
        }
        player.tools = List.of();
        return skipped;
    }
}
