package org.parlour.engine.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.api.Player;
import org.parlour.api.SetupException;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.engine.thinking.CfrBot;
import org.parlour.engine.thinking.Level;
import org.parlour.engine.thinking.MctsBot;
import org.parlour.engine.thinking.RandomBot;

/** The kinds of bot that can be asked for by name. It is immutable. */
public final class Bots {

    private final List<Bot> added;
    private final CfrBot.Strategies trained = new CfrBot.Strategies();

    private Bots(List<Bot> added) {
        this.added = List.copyOf(added);
    }

    /** The engine's own bots, such as {@code normal}, {@code hard:MILLISECONDS}, {@code random} and {@code mcts:ITERATIONS}. */
    public static Bots builtIn() {
        return new Bots(List.of());
    }

    /** These and one more. Of two with one id that play a game, the earlier is used. */
    public Bots with(Bot bot) {
        List<Bot> all = new ArrayList<>(added);
        all.add(bot);
        return new Bots(all);
    }

    /** The ids of those that play the game. */
    public List<String> ids(Game game) {
        return List.of(kinds(game).map(Bot::id).distinct().toArray(String[]::new));
    }

    /**
     * Makes a player for one seat at a table, from {@code ID} or {@code ID:SETTINGS}. Ask it through {@link Answer#ask}.
     *
     * @throws InputException if no such bot plays the game, or it refuses the settings
     */
    public Player player(Game game, String bot) {
        String[] parts = Spelling.tidyBot(bot).split(":", 2);
        Bot kind = kinds(game)
                .filter(each -> each.id().equals(parts[0]))
                .findFirst()
                .orElseThrow(() -> Words.engine()
                        .refuse(
                                "parlour.bot.unknown",
                                Spelling.echo(parts[0]),
                                game.info().id(),
                                Spelling.advice(parts[0], ids(game))));
        try {
            String settings = parts.length > 1 ? parts[1] : "";
            return PluginCall.as(kind, () -> kind.create(kind.keepsCase() ? settings : Spelling.tidy(settings)));
        } catch (SetupException e) {
            throw new InputException(Words.of(game).message(e.reason()), e);
        } catch (Throwable e) {
            throw new InputException(Words.engine().message("parlour.bot.broken", parts[0], e.toString()), e);
        }
    }

    private Stream<Bot> kinds(Game game) {
        // A plugin may have had a bot called "hard" before the engine did, and keeps the name.
        return Stream.<Stream<Bot>>of(
                        Stream.of(new RandomBot(), new MctsBot(game.info())),
                        added.stream(),
                        Level.all(game.info()),
                        Stream.of(new CfrBot(game, trained)))
                .flatMap(bots -> bots)
                .filter(bot -> bot.plays(game.info()));
    }
}
