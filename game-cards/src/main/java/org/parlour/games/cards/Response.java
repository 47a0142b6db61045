package org.parlour.games.cards;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An interruption that is answered with a card from the hand, or passed. */
interface Response extends Interruption {
    boolean isMetBy(Kind kind);

    @Override
    default boolean accepts(Verb verb) {
        return verb == Verb.PLAY || verb == Verb.PASS;
    }

    @Override
    default void offer(Table table, Player player, List<CardsMove> moves) {
        for (Card card : player.hand.faces()) {
            if (isMetBy(card.kind())) {
                moves.add(CardsMove.of(Verb.PLAY, card));
            }
        }
        moves.add(CardsMove.PASS);
    }

    @Override
    default @Nullable Objection objection(Table table, Player player, CardsMove move) {
        return Objection.toUntargeted(
                player,
                move,
                move.verb() == Verb.PASS || isMetBy(move.requireCard().kind()));
    }
}
