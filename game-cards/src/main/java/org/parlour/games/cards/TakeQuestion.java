package org.parlour.games.cards;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Text;

/** Does Cao Cao take the Attack that damaged him? */
record TakeQuestion(Attack attack) implements Interruption {
    @Override
    public String name() {
        return "take";
    }

    @Override
    public Actor asked() {
        return attack.target();
    }

    @Override
    public Text prompt() {
        return Narrator.text("ask.take", asked(), attack.card());
    }

    @Override
    public boolean accepts(Verb verb) {
        return verb == Verb.TAKE || verb == Verb.PASS;
    }

    @Override
    public void offer(Table table, Player player, List<CardsMove> moves) {
        moves.add(CardsMove.of(Verb.TAKE, attack.card()));
        moves.add(CardsMove.PASS);
    }

    @Override
    public @Nullable Objection objection(Table table, Player player, CardsMove move) {
        if (move.verb() == Verb.TAKE && !move.requireCard().equals(attack.card())) {
            return Objection.NOT_THE_ATTACK;
        }
        return move.target().isPresent() ? Objection.NO_TARGET : null;
    }

    @Override
    public void answer(Table table, Player player, CardsMove move, Context context) {
        if (move.verb() == Verb.PASS) {
            Narrator.tell(context, "leaves", player, attack.card());
            attack.settle(table);
        } else {
            table.inPlay.remove(attack.card());
            player.takeOpenly(attack.card());
            Narrator.tell(context, "takes", player, attack.card());
            Stages.act(table);
        }
    }
}
