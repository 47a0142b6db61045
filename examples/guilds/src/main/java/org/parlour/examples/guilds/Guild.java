package org.parlour.examples.guilds;

import java.util.List;
import java.util.stream.Stream;
import org.parlour.api.Seat;
import org.parlour.api.script.Question;
import org.parlour.api.script.Script;
import org.parlour.api.script.Zone;

/** One player's cards. The kind of each zone says who sees into it. */
final class Guild {
    final Seat seat;
    final Zone<Card> hand;
    final Zone<Card> discards;
    final Zone<Card> deck;

    /** Cards that an Action has taken off the deck for a moment, in secret. */
    final Zone<Card> held;

    /** The same, but face up. */
    final Zone<Card> aside;

    private final Script script;

    Guild(Script script, Seat seat) {
        this.script = script;
        this.seat = seat;
        hand = script.hand("hand");
        discards = script.discards("discards");
        deck = script.pile("deck", discards);
        held = script.hand("held");
        aside = script.row("aside");
    }

    Question ask(String name, Object... args) {
        return script.ask(seat, name, args);
    }

    List<Card> draw(int count) {
        return deck.deal(count, hand);
    }

    boolean canDraw() {
        return !deck.isEmpty() || !discards.isEmpty();
    }

    int points() {
        return Stream.of(hand, discards, deck, held, aside)
                .mapToInt(zone -> zone.sum(Card::points))
                .sum();
    }
}
