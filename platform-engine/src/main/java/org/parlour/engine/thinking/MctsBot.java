package org.parlour.engine.thinking;

import java.time.Duration;
import java.util.Optional;
import org.parlour.api.Bot;
import org.parlour.api.Info;
import org.parlour.api.Player;
import org.parlour.api.SetupException;
import org.parlour.engine.input.Limit;
import org.parlour.engine.input.Spelling;

/** The bot {@code mcts}: a plain {@link Uct} or {@link InformationSetMcts}, for a time or for so many iterations. */
public record MctsBot(Info game) implements Bot {
    /** A small game is settled long before the time is up, and a server has other uses for it. */
    private static final int ENOUGH = 100_000;

    @Override
    public String id() {
        return "mcts";
    }

    @Override
    public Player create(String settings) {
        if (settings.isEmpty()) {
            return new SearchPlayer(game, new Effort(Effort.USUAL_TIME, ENOUGH, Effort.PLAIN), Optional.empty(), false);
        }
        int iterations = number(id(), settings, Limit.ITERATIONS);
        // So many iterations may outlast the table's pause, and then a quick answer would betray a poor hand.
        return new SearchPlayer(
                game, new Effort(Duration.ofDays(365), iterations, Effort.PLAIN), Optional.empty(), game.hasSecrets());
    }

    /** The player for a match that nobody watches, where a bot need not hide that it has only one move. */
    public static Player unwatched(Player player) {
        return player instanceof SearchPlayer search
                ? new SearchPlayer(search.game(), search.effort(), search.trained(), false)
                : player;
    }

    static int number(String bot, String settings, Limit limit) {
        int number = settings.matches("\\p{Nd}{1,9}") ? Integer.parseInt(settings) : 0;
        if (number < 1 || limit.isExceededBy(number)) {
            throw new SetupException(
                    bot.equals("hard") ? "parlour.bot.millis" : "parlour.bot.iterations",
                    Spelling.echo(settings),
                    limit.notice(),
                    bot);
        }
        return number;
    }
}
