package org.parlour.games.cards;

import org.parlour.api.Context;
import org.parlour.api.Text;

/** Does the target escape the Attack? */
record EscapeQuestion(Attack attack) implements Response {
    @Override
    public String name() {
        return "escape";
    }

    @Override
    public Actor asked() {
        return attack.target();
    }

    @Override
    public Text prompt() {
        return Narrator.text("ask.escape", asked(), attack.attacker().hero(), attack.damage());
    }

    @Override
    public boolean isMetBy(Kind kind) {
        return kind.escapes();
    }

    @Override
    public void answer(Table table, Player player, CardsMove move, Context context) {
        if (move.verb() == Verb.PASS) {
            attack.hit(table, context);
        } else {
            table.discard(player, move.requireCard());
            Narrator.tell(context, "escapes", player, move.requireCard());
            attack.settle(table);
        }
    }
}
