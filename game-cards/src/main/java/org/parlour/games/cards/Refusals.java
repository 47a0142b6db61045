package org.parlour.games.cards;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Text;

/** Says why typed text is not a legal move. */
final class Refusals {
    private Refusals() {}

    static Optional<Text> of(Table table, Player player, String typed) {
        Iterator<String> words = List.of(typed.split(" ", -1)).iterator();
        String word = words.next();
        Verb verb = find(Verb.ALL, Verb::word, word);
        if (verb == null) {
            return refuse("verb", word, verbs(table, player));
        }
        Card card = null;
        if (verb.needsCard()) {
            if (!words.hasNext()) {
                return refuse("card-missing", verb.word());
            }
            word = words.next();
            card = Deck.find(word).orElse(null);
            if (card == null) {
                return refuse("card", word);
            }
        }
        CardsMove move = card == null ? CardsMove.of(verb) : CardsMove.of(verb, card);
        if (words.hasNext()) {
            word = words.next();
            Hero target = find(Hero.ALL, Hero::word, word);
            if (target == null) {
                return refuse(
                        "character",
                        word,
                        List.of(Hero.ALL.stream().map(Hero::word).toArray()));
            }
            move = move.at(target);
        }
        return words.hasNext() ? refuse("extra", words.next()) : of(table, player, move);
    }

    private static Optional<Text> of(Table table, Player player, CardsMove move) {
        Question question = table.question();
        Objection objection =
                question.accepts(move.verb()) ? question.objection(table, player, move) : Objection.DECISION;
        if (objection == null) {
            return Optional.empty();
        }
        // Every objection is given the same arguments, and its words use those that they need.
        return refuse(
                Named.word(objection),
                move.verb().word(),
                move.card().map(Card::label).orElse(Text.NONE),
                move.target().map(Hero::label).orElse(Text.NONE),
                player.label(),
                verbs(table, player),
                move.card().map(card -> card.kind().label()).orElse(Text.NONE),
                move.card().map(card -> card.kind().about()).orElse(Text.NONE));
    }

    /** The words that the player's legal moves begin with. */
    private static List<Object> verbs(Table table, Player player) {
        List<CardsMove> moves = new ArrayList<>();
        table.question().offer(table, player, moves);
        return List.of(moves.stream().map(move -> move.verb().word()).distinct().toArray());
    }

    private static <T> @Nullable T find(List<T> all, Function<T, String> word, String typed) {
        return all.stream()
                .filter(item -> word.apply(item).equals(typed))
                .findFirst()
                .orElse(null);
    }

    private static Optional<Text> refuse(String reason, Object... args) {
        return Optional.of(Text.of("refusal." + reason, args));
    }
}
