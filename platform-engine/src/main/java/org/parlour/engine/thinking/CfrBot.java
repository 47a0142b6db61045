package org.parlour.engine.thinking;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.parlour.api.Bot;
import org.parlour.api.Decision;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Move;
import org.parlour.api.Player;
import org.parlour.api.SetupException;
import org.parlour.engine.Settings;
import org.parlour.engine.input.Limit;
import org.parlour.engine.playout.Deadline;
import org.parlour.engine.playout.MatchKnowledge;
import org.parlour.engine.playout.StateDecision;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;

/** The bot {@code cfr}, which plays a {@link Strategy} that it has trained on the whole game. */
public record CfrBot(Game game, Strategies trained, int iterations) implements Bot, Player, MatchKnowledge.Reader {
    public CfrBot(Game game, Strategies trained) {
        this(game, trained, 10_000);
    }

    /** The strategies that were last trained, since a host may make a new player for each decision. */
    public static final class Strategies {
        private static final int MOST = 8;

        private final Map<List<Object>, Strategy> kept = new LinkedHashMap<>();

        private synchronized Strategy of(Game game, Settings settings, int iterations) {
            if (kept.size() > MOST) {
                kept.remove(kept.keySet().iterator().next());
            }
            return kept.computeIfAbsent(
                    List.of(game, settings.players(), settings.options(), iterations),
                    key -> new Strategy(game, settings));
        }
    }

    @Override
    public String id() {
        return "cfr";
    }

    @Override
    public boolean plays(Info info) {
        return info.hasSecrets();
    }

    @Override
    public Player create(String settings) {
        trained.of(game, Settings.of(game, game.info().minPlayers(), Map.of()), 1)
                .train(1, Deadline.none());
        return settings.isEmpty()
                ? this
                : new CfrBot(game, trained, MctsBot.number(id(), settings, Limit.CFR_ITERATIONS));
    }

    @Override
    public <M extends Move> M choose(Decision<M> decision) {
        StateDecision<M> asked = (StateDecision<M>) decision;
        Strategy strategy = trained.of(
                game, Settings.of(game, asked.players(), asked.knowledge().options()), iterations);
        try {
            strategy.train(iterations, asked.deadline());
        } catch (SetupException e) {
            throw new InputException(Words.engine().message(e.reason()), e);
        }
        List<M> moves = decision.moves();
        return moves.get(strategy.choose(
                decision.seat(), asked.knowledge().events().get(), decision.view(), moves.size(), decision.context()));
    }
}
