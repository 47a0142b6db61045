package org.parlour.examples.guilds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.script.Choice;

/**
 * The plain plan: buy a Charter, or else the best coin. Its settings may name Actions to buy once each in place of a
 * Groat, as in {@code money:scribe draper draper}. It remembers which it has bought, so it is only for the simulator.
 */
public final class MoneyBot implements Bot {
    @Override
    public String id() {
        return "money";
    }

    @Override
    public Player create(String settings) {
        List<String> wanted = new ArrayList<>();
        Stream.of(settings.split(" ")).forEach(action -> wanted.add("buy " + action));
        return new Player() {
            @Override
            public <M extends Move> M choose(Decision<M> decision) {
                M best = Collections.max(
                        decision.moves(), Comparator.comparingInt(move -> liking((Choice) move, wanted)));
                wanted.remove(best.text());
                return best;
            }
        };
    }

    private static int liking(Choice move, List<String> wanted) {
        if (move.items().isEmpty()) {
            return 0;
        }
        Card first = (Card) move.items().get(0);
        return switch (move.verb()) {
            case "buy" ->
                switch (first) {
                    case CHARTER -> 100;
                    case FLORIN -> 90;
                    case GROAT -> 1;
                    default -> wanted.contains(move.text()) ? 80 - wanted.indexOf(move.text()) : -1;
                };
            case "discard" ->
                -move.items().stream().mapToInt(card -> use((Card) card)).sum();
            case "play" -> first == Card.DRAPER ? 2 : 1;
            default -> 1;
        };
    }

    private static int use(Card card) {
        return card.isAction() ? 2 : card.money();
    }
}
