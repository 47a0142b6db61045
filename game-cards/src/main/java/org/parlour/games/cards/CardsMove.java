package org.parlour.games.cards;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Move;
import org.parlour.api.Text;

/** A verb, perhaps a card and perhaps a target. There is one instance of each move. */
@SuppressWarnings("EnumOrdinal") // With EnumMaps, finding the instances took a seventh of a playout.
public final class CardsMove implements Move {
    static final CardsMove DONE = new CardsMove(Verb.DONE, null, null);
    static final CardsMove PASS = new CardsMove(Verb.PASS, null, null);
    static final CardsMove SKIP = new CardsMove(Verb.SKIP, null, null);

    private static final CardsMove[][] BY_VERB_AND_CARD = Verb.ALL.stream()
            .map(verb -> Deck.faces().stream()
                    .map(card -> new CardsMove(verb, card, null))
                    .toArray(CardsMove[]::new))
            .toArray(CardsMove[][]::new);

    private final Verb verb;
    private final @Nullable Card card;
    private final @Nullable Hero target;
    private final CardsMove[] aimed;

    private CardsMove(Verb verb, @Nullable Card card, @Nullable Hero target) {
        this.verb = verb;
        this.card = card;
        this.target = target;
        this.aimed = target == null
                ? Hero.ALL.stream().map(hero -> new CardsMove(verb, card, hero)).toArray(CardsMove[]::new)
                : new CardsMove[0];
    }

    static CardsMove of(Verb verb, Card card) {
        return BY_VERB_AND_CARD[verb.ordinal()][card.index()];
    }

    /** The move of a verb that needs no card. */
    static CardsMove of(Verb verb) {
        return Stream.of(DONE, PASS, SKIP)
                .filter(move -> move.verb == verb)
                .findFirst()
                .orElseThrow(IllegalArgumentException::new);
    }

    /** This move, which has no target, with one. */
    CardsMove at(Hero hero) {
        return aimed[hero.ordinal()];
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
