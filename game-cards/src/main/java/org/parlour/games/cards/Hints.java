package org.parlour.games.cards;

import java.util.Optional;
import org.parlour.api.Text;
import org.parlour.games.cards.CardsView.Asked;
import org.parlour.games.cards.CardsView.PlayerView;

/** What only the asked seat is told beside the prompt. A question with one answer says why, as it may answer itself. */
final class Hints {
    private Hints() {}

    static Optional<Text> of(CardsView view) {
        if (view.moves().isEmpty()) {
            return Optional.empty();
        }
        Asked asked = view.asked().orElseThrow();
        PlayerView player = view.players().get(asked.seat().index());
        boolean oneAnswer = view.moves().size() == 1;
        if (asked.phase().equals("escape")) {
            int left = player.health() - view.attack().orElseThrow().damage();
            Text cost = Text.of(left > 0 ? "scene.if-hit" : "scene.if-felled", player.health(), left);
            return Optional.of(oneAnswer ? Text.of("hint.no-escape").then(cost) : cost);
        }
        if (oneAnswer) {
            return Optional.of(Text.of(reason(asked.phase(), player)));
        }
        boolean mayGive = view.moves().stream().anyMatch(move -> move.verb() == Verb.GIVE);
        return mayGive ? Optional.of(Text.of("hint.give")) : Optional.empty();
    }

    private static String reason(String phase, PlayerView player) {
        return switch (phase) {
            case "help" -> player.health() > 0 ? "hint.no-peach" : "hint.no-peach-or-wine";
            case "discard" -> "hint.same-cards";
            default -> player.handSize() == 0 ? "hint.no-cards" : "hint.none-playable";
        };
    }
}
