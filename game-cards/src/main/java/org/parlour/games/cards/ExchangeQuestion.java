package org.parlour.games.cards;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Text;

/** Does Sun Quan add another card to his exchange? */
record ExchangeQuestion(Actor asked) implements Question {
    @Override
    public String name() {
        return "exchange";
    }

    @Override
    public Text prompt() {
        return Narrator.text("ask.exchange", asked);
    }

    @Override
    public boolean accepts(Verb verb) {
        return verb == Verb.EXCHANGE || verb == Verb.DONE;
    }

    @Override
    public void offer(Table table, Player player, List<CardsMove> moves) {
        CardsMove.forEach(Verb.EXCHANGE, player.hand, moves);
        moves.add(CardsMove.DONE);
    }

    @Override
    public @Nullable Objection objection(Table table, Player player, CardsMove move) {
        return Objection.toUntargeted(player, move, true);
    }

    @Override
    public void answer(Table table, Player player, CardsMove move, Context context) {
        if (move.verb() == Verb.DONE) {
            table.draw(player, table.turn.exchanged, context);
            Stages.act(table);
        } else {
            table.discard(player, move.requireCard());
            table.turn.exchanged++;
            Narrator.tell(context, "exchanges", player, move.requireCard());
        }
    }

    @Override
    public CardsMove onTimeout(Table table, Player player) {
        return CardsMove.DONE;
    }
}
