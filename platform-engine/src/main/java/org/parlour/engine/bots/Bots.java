package org.parlour.engine.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.api.Player;
import org.parlour.api.SetupException;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.engine.thinking.MctsBot;
import org.parlour.engine.thinking.RandomBot;

/** The kinds of bot that can be asked for by name. It is immutable. */
public final class Bots {

    private final List<Bot> added;

    private Bots(List<Bot> added) {
        this.added = List.copyOf(added);
    }

    /** The engine's own bots, which play every game: {@code random}, {@code mcts} and {@code mcts:ITERATIONS}. */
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
        String[] parts = Spelling.tidy(bot).split(" ?: ?", 2);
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
            return kind.create(parts.length > 1 ? parts[1] : "");
        } catch (SetupException e) {
            throw new InputException(Words.of(game).message(e.reason()), e);
        } catch (RuntimeException | LinkageError e) {
            throw new InputException(Words.engine().message("parlour.bot.broken", parts[0], e.toString()), e);
        }
    }

    private Stream<Bot> kinds(Game game) {
        Stream<Bot> builtIn = Stream.of(new RandomBot(), new MctsBot(game.info().hasSecrets()));
        return Stream.concat(builtIn, added.stream()).filter(bot -> bot.plays(game.info()));
    }
}
