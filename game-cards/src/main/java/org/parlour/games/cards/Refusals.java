package org.parlour.games.cards;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.parlour.api.Seat;
import org.parlour.api.Text;
import org.parlour.games.cards.CardsView.PlayerView;

/** Says why typed text is not a legal move. It reads only the mover's view, so it cannot give a secret away. */
final class Refusals {
    /** The verbs that answer each question, for some character. */
    private static final Map<String, Set<Verb>> VERBS = Map.of(
            "action", Set.of(Verb.PLAY, Verb.GIVE, Verb.EXCHANGE, Verb.DONE),
            "exchange", Set.of(Verb.EXCHANGE, Verb.DONE),
            "escape", Set.of(Verb.PLAY, Verb.PASS),
            "help", Set.of(Verb.PLAY, Verb.PASS),
            "take", Set.of(Verb.TAKE, Verb.PASS),
            "discard", Set.of(Verb.DISCARD, Verb.SKIP));

    private static final Map<Verb, Hero> ABILITIES =
            Map.of(Verb.GIVE, Hero.LIU_BEI, Verb.EXCHANGE, Hero.SUN_QUAN, Verb.SKIP, Hero.LU_MENG);

    private final CardsView view;
    private final PlayerView mover;
    private final String question;

    Refusals(CardsView view, Seat seat) {
        this.view = view;
        this.mover = view.players().get(seat.index());
        this.question = view.asked().orElseThrow().phase();
    }

    Optional<Text> of(String typed) {
        List<String> words = List.of(typed.split(" ", -1));
        Verb verb = Words.find(Verb.ALL, words.get(0)).orElse(null);
        if (verb == null) {
            return refuse("verb", words.get(0), legalVerbs());
        }
        if (verb.needsCard() && words.size() == 1) {
            return refuse("card-missing", verb.word());
        }
        Optional<Card> card = verb.needsCard() ? Words.find(Deck.CARDS, words.get(1)) : Optional.empty();
        if (verb.needsCard() && card.isEmpty()) {
            return refuse("card", words.get(1));
        }
        List<String> rest = words.subList(verb.needsCard() ? 2 : 1, words.size());
        Optional<Hero> target = rest.isEmpty() ? Optional.empty() : Words.find(Hero.ALL, rest.get(0));
        if (!rest.isEmpty() && target.isEmpty()) {
            return refuse("character", rest.get(0), Words.of(Hero.ALL));
        }
        return rest.size() > 1 ? refuse("extra", rest.get(1)) : of(new CardsMove(verb, card, target));
    }

    private Optional<Text> of(CardsMove move) {
        if (view.moves().contains(move)) {
            return Optional.empty();
        }
        // Every reason is given the same arguments, and its words use those that they need.
        return refuse(
                againstVerb(move.verb())
                        .or(() -> move.card().flatMap(card -> againstCard(move.verb(), card)))
                        .or(() -> againstTarget(move))
                        .orElseGet(() -> limitReached(move)),
                move.verb().word(),
                move.card().map(Card::label).orElse(Text.NONE),
                move.target().map(Hero::label).orElse(Text.NONE),
                mover.character().label(),
                legalVerbs(),
                move.card().map(card -> card.kind().label()).orElse(Text.NONE),
                move.card().map(card -> card.kind().about()).orElse(Text.NONE));
    }

    private Optional<String> againstVerb(Verb verb) {
        if (!VERBS.getOrDefault(question, Set.of()).contains(verb)) {
            return Optional.of("decision");
        }
        return when(ABILITIES.getOrDefault(verb, mover.character()) != mover.character(), "ability");
    }

    private Optional<String> againstCard(Verb verb, Card card) {
        if (verb == Verb.TAKE) {
            return when(!card.equals(view.attack().orElseThrow().card()), "not-the-attack");
        }
        if (!mover.hand().orElseThrow().contains(card)) {
            return Optional.of("not-in-hand");
        }
        boolean fits = question.equals("action")
                ? !card.is(Kind.ESCAPE)
                : view.moves().contains(new CardsMove(verb, Optional.of(card), Optional.empty()));
        return when(verb == Verb.PLAY && !fits, "not-now");
    }

    private Optional<String> againstTarget(CardsMove move) {
        boolean needed = move.verb() == Verb.GIVE
                || (move.verb() == Verb.PLAY && move.card().orElseThrow().kind().needsTarget());
        Hero target = move.target().orElse(null);
        if (target == null) {
            return when(needed, "target-needed");
        }
        boolean dead = view.players().stream().anyMatch(player -> player.character() == target && !player.alive());
        return when(!needed, "no-target")
                .or(() -> when(target == mover.character(), "self"))
                .or(() -> when(dead, "dead"));
    }

    /** An illegal move with no other fault has met the one limit that such a move has. */
    private String limitReached(CardsMove move) {
        if (move.verb() == Verb.SKIP) {
            return view.turn().attacked() ? "skip-after-attack" : "skip-after-discard";
        } else if (move.verb() == Verb.EXCHANGE) {
            return "exchanged";
        }
        return switch (move.card().orElseThrow().kind()) {
            case ATTACK -> "attacked";
            case WINE -> "drunk";
            case PEACH -> "healthy";
            default -> "has-tool";
        };
    }

    private List<String> legalVerbs() {
        return Words.of(List.of(view.moves().stream().map(CardsMove::verb).toArray(Verb[]::new)));
    }

    private static Optional<String> when(boolean broken, String reason) {
        return broken ? Optional.of(reason) : Optional.empty();
    }

    private static Optional<Text> refuse(String reason, Object... args) {
        return Optional.of(Text.of("refusal." + reason, args));
    }
}
