package org.parlour.games.cards;

import java.util.Locale;
import java.util.Optional;
import org.parlour.api.Move;
import org.parlour.api.Text;
import org.parlour.api.script.Choice;

/**
 * A move as a {@link CardsView} lists it.
 *
 * @param verb what is done
 * @param card the card that it is done with
 * @param target the character that it is done to
 */
public record CardsMove(Verb verb, Optional<Card> card, Optional<Hero> target) implements Move {
    static CardsMove of(Choice choice) {
        return new CardsMove(
                Verb.valueOf(choice.verb().toUpperCase(Locale.ROOT)),
                choice.items().stream().findFirst().map(Card.class::cast),
                choice.target().map(Hero.class::cast));
    }

    @Override
    public String text() {
        return verb.word()
                + card.map(each -> " " + each.text()).orElse("")
                + target.map(hero -> " " + hero.word()).orElse("");
    }

    @Override
    public Text label() {
        String key = "move." + verb.word();
        if (card.isEmpty()) {
            return Text.of(key);
        }
        Text name = card.get().label();
        return target.map(hero -> Text.of(key + ".target", name, hero.label())).orElse(Text.of(key, name));
    }

    @Override
    public String toString() {
        return text();
    }
}
