package org.parlour.games.cards;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Context;
import org.parlour.api.Text;

/** What does the turn's player do next? */
record ActionQuestion(Actor asked) implements Question {
    @Override
    public String name() {
        return "action";
    }

    @Override
    public Text prompt() {
        return Narrator.text("ask.action", asked);
    }

    @Override
    public boolean accepts(Verb verb) {
        return verb == Verb.PLAY || verb == Verb.GIVE || verb == Verb.EXCHANGE || verb == Verb.DONE;
    }

    @Override
    public void offer(Table table, Player player, List<CardsMove> moves) {
        for (Card card : player.hand.faces()) {
            Kind kind = card.kind();
            if (kind.use == Kind.Use.ANSWER || kind.objection(table.turn, player) != null) {
                continue;
            }
            if (!kind.needsTarget()) {
                moves.add(CardsMove.of(Verb.PLAY, card));
                continue;
            }
            for (Player target : table.players) {
                if (target.alive && target != player && kind.objection(target) == null) {
                    moves.add(CardsMove.of(Verb.PLAY, card).at(target.hero));
                }
            }
        }
        player.hero.offer(table, player, moves);
        moves.add(CardsMove.DONE);
    }

    @Override
    public @Nullable Objection objection(Table table, Player player, CardsMove move) {
        if (move.verb() == Verb.DONE) {
            return Objection.toUntargeted(player, move, true);
        }
        if (move.verb() == Verb.PLAY) {
            Kind kind = move.requireCard().kind();
            return Objection.first(
                    Objection.toCard(player, move, kind.use != Kind.Use.ANSWER),
                    Objection.toTarget(table, player, move, kind.needsTarget()),
                    kind.objection(table.turn, player),
                    kind.objection(target(table, player, move)));
        }
        return Objection.first(
                player.hero.knows(move.verb()) ? null : Objection.ABILITY,
                Objection.toCard(player, move, true),
                Objection.toTarget(table, player, move, move.verb() == Verb.GIVE),
                player.hero.objection(table.turn));
    }

    @Override
    public void answer(Table table, Player player, CardsMove move, Context context) {
        if (move.verb() == Verb.DONE) {
            Stages.discard(table, context);
        } else if (move.verb() == Verb.PLAY) {
            Card card = move.requireCard();
            Player target = target(table, player, move);
            if (target != player) {
                player.seenHarming(target);
            }
            table.reveal(player, card);
            card.kind().play(table, card, target, context);
        } else {
            player.hero.use(table, player, move, context);
        }
    }

    @Override
    public CardsMove onTimeout(Table table, Player player) {
        return CardsMove.DONE;
    }

    private static Player target(Table table, Player player, CardsMove move) {
        return move.target().isPresent() ? table.target(move) : player;
    }
}
