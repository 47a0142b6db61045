package org.parlour.games.cards;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Text;

/** A verb, perhaps a card and perhaps a target. There is one instance of each move. */
@SuppressWarnings("EnumOrdinal") // With EnumMaps, finding the instances took a seventh of a playout.
public final class CardsMove implements Move {
    // A move's number has three digits: its verb, its card and its target. The last two are 0 for none.
    private static final int PER_CARD = 1 + Hero.ALL.size();
    private static final int PER_VERB = (1 + Deck.faces().size()) * PER_CARD;
    private static final CardsMove[] ALL = IntStream.range(0, Verb.ALL.size() * PER_VERB)
            .mapToObj(CardsMove::new)
            .toArray(CardsMove[]::new);

    static final CardsMove DONE = of(Verb.DONE);
    static final CardsMove PASS = of(Verb.PASS);
    static final CardsMove SKIP = of(Verb.SKIP);

    final int number;
    private final Verb verb;
    private final @Nullable Card card;
    private final @Nullable Hero target;

    private CardsMove(int number) {
        int cardDigit = number % PER_VERB / PER_CARD;
        int targetDigit = number % PER_CARD;
        this.number = number;
        this.verb = Verb.ALL.get(number / PER_VERB);
        this.card = cardDigit == 0 ? null : Deck.face(cardDigit - 1);
        this.target = targetDigit == 0 ? null : Hero.ALL.get(targetDigit - 1);
    }

    static CardsMove numbered(int number) {
        return ALL[number];
    }

    /** The move of a verb that needs no card. */
    static CardsMove of(Verb verb) {
        return ALL[verb.ordinal() * PER_VERB];
    }

    static CardsMove of(Verb verb, Card card) {
        return ALL[verb.ordinal() * PER_VERB + (1 + card.index()) * PER_CARD];
    }

    /** This move, which has no target, with one. */
    CardsMove at(Hero hero) {
        return ALL[number + 1 + hero.ordinal()];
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

    boolean plays(Kind kind) {
        return verb == Verb.PLAY && requireCard().kind() == kind;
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
