package org.parlour.games.cards;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Text;

/** Which card goes, from a hand that has so many too many? */
record DiscardQuestion(Actor asked, int excess) implements Question {
    @Override
    public String name() {
        return "discard";
    }

    @Override
    public Text prompt() {
        return Narrator.text("ask.discard", asked, excess);
    }

    @Override
    public boolean accepts(Verb verb) {
        return verb == Verb.DISCARD || verb == Verb.SKIP;
    }

    @Override
    public void offer(Table table, Player player, List<CardsMove> moves) {
        CardsMove.forEach(Verb.DISCARD, player.hand, moves);
        if (maySkip(table, player)) {
            moves.add(CardsMove.SKIP);
        }
    }

    @Override
    public @Nullable Objection objection(Table table, Player player, CardsMove move) {
        if (move.verb() == Verb.DISCARD) {
            return Objection.toUntargeted(player, move, true);
        }
        return Objection.first(
                player.hero.knows(Verb.SKIP) ? null : Objection.ABILITY,
                Objection.toUntargeted(player, move, true),
                player.hero.objection(table.turn));
    }

    @Override
    public void answer(Table table, Player player, CardsMove move, Context context) {
        if (move.verb() == Verb.SKIP) {
            Narrator.tell(context, "keeps", player);
            Stages.end(table, context);
        } else {
            table.discard(player, move.requireCard());
            table.turn.discarded = true;
            Narrator.tell(context, "discards", player, move.requireCard());
            Stages.discard(table, context);
        }
    }

    @Override
    public CardsMove onTimeout(Table table, Player player) {
        if (maySkip(table, player)) {
            return CardsMove.SKIP;
        }
        return CardsMove.of(Verb.DISCARD, Collections.min(player.hand.toList(), Comparator.comparing(Card::text)));
    }

    private static boolean maySkip(Table table, Player player) {
        return player.hero.knows(Verb.SKIP) && player.hero.objection(table.turn) == null;
    }
}
