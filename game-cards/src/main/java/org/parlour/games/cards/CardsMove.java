package org.parlour.games.cards;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Text;

/** A verb, perhaps a card and perhaps a target. There is one instance of each move. */
public final class CardsMove implements Move {
    private static final int CARD_SLOTS = Deck.faces().size() + 1;
    private static final int TARGET_SLOTS = Hero.ALL.size() + 1;
    private static final CardsMove[] ALL = IntStream.range(0, Verb.values().length * CARD_SLOTS * TARGET_SLOTS)
            .mapToObj(CardsMove::new)
            .toArray(CardsMove[]::new);

    static final CardsMove DONE = of(Verb.DONE, null, null);
    static final CardsMove PASS = of(Verb.PASS, null, null);
    static final CardsMove SKIP = of(Verb.SKIP, null, null);

    private final Verb verb;
    private final @Nullable Card card;
    private final @Nullable Hero target;

    private CardsMove(int index) {
        int cardSlot = index / TARGET_SLOTS % CARD_SLOTS;
        int targetSlot = index % TARGET_SLOTS;
        verb = Verb.values()[index / TARGET_SLOTS / CARD_SLOTS];
        card = cardSlot == 0 ? null : Deck.face(cardSlot - 1);
        target = targetSlot == 0 ? null : Hero.ALL.get(targetSlot - 1);
    }

    static CardsMove of(Verb verb, Card card) {
        return of(verb, card, null);
    }

    static CardsMove of(Verb verb, @Nullable Card card, @Nullable Hero target) {
        int cardSlot = card == null ? 0 : card.index() + 1;
        int targetSlot = target == null ? 0 : target.ordinal() + 1;
        return ALL[(verb.ordinal() * CARD_SLOTS + cardSlot) * TARGET_SLOTS + targetSlot];
    }

    /** Adds the verb's move for each different card. */
    static void forEach(Verb verb, Bag cards, List<CardsMove> moves) {
        for (Card card : cards.faces()) {
            moves.add(of(verb, card));
        }
    }

    /** What is done. */
    public Verb verb() {
        return verb;
    }

    /** The card that it is done with. */
    public Optional<Card> card() {
        return Optional.ofNullable(card);
    }

    /** The character that it is done to. */
    public Optional<Hero> target() {
        return Optional.ofNullable(target);
    }

    Card requireCard() {
        return Objects.requireNonNull(card);
    }

    Hero requireTarget() {
        return Objects.requireNonNull(target);
    }

    @Override
    public String text() {
        return verb.word() + (card == null ? "" : " " + card.text()) + (target == null ? "" : " " + target.word());
    }

    @Override
    public Text label() {
        String key = "move." + verb.word();
        if (card == null) {
            return Text.of(key);
        }
        return target == null ? Text.of(key, card.label()) : Text.of(key + ".target", card.label(), target.label());
    }

    @Override
    public String toString() {
        return text();
    }
}
