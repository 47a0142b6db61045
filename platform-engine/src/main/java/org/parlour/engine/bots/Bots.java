package org.parlour.engine.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.api.Player;
import org.parlour.api.Seat;
import org.parlour.api.SetupException;
import org.parlour.engine.Chance;
import org.parlour.engine.Settings;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.input.WebWording;
import org.parlour.engine.playout.ResampleCheck;
import org.parlour.engine.step.StepRecorder;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.engine.thinking.CfrBot;
import org.parlour.engine.thinking.Level;
import org.parlour.engine.thinking.MctsBot;
import org.parlour.engine.thinking.ModelPlayer;
import org.parlour.engine.thinking.RandomBot;
import org.parlour.engine.thinking.SearchPlayer;

/** The kinds of bot that can be asked for by name. It is immutable. */
public final class Bots {
    /** The kind that is seated when none is named. */
    public static final String USUAL = "normal";

    private static final List<String> BUILT_IN = List.of("random", "mcts", "easy", "normal", "hard", "quick", "cfr");

    private final List<Bot> added;
    private final Models models;
    private final CfrBot.Strategies trained = new CfrBot.Strategies();

    private Bots(List<Bot> added, Models models) {
        this.models = models;
        this.added = List.copyOf(added);
    }

    /** The engine's own bots, such as {@code normal}, {@code hard:MILLISECONDS}, {@code random} and {@code mcts:ITERATIONS}. */
    public static Bots builtIn() {
        return new Bots(List.of(), new Models(Map.of()));
    }

    /**
     * These and one more. Of two added bots with one id that play a game, the earlier is used.
     *
     * @throws IllegalArgumentException if a built-in bot has its id
     */
    public Bots with(Bot bot) {
        if (BUILT_IN.contains(bot.id())) {
            throw new IllegalArgumentException("A built-in bot has the id " + bot.id());
        }
        List<Bot> all = new ArrayList<>(added);
        all.add(bot);
        return new Bots(all, models);
    }

    /**
     * These, with a model that {@code parlour train} made for the game with this id. It comes before the one in the game's
     * jar. Of two that are given for one game, the earlier is used.
     *
     * @param name what a warning calls the file
     */
    public Bots withModel(String game, String name, byte[] file) {
        return new Bots(added, models.with(game, new Models.Source(name, file.clone())));
    }

    /** Whether {@link #withModel} gave the game a model, good or not. */
    public boolean hasAddedModel(Game game) {
        return models.isGiven(game);
    }

    /** A sentence for each of the game's models that is left aside, as damaged or made for other rules. */
    public List<Message> warnings(Game game) {
        return List.copyOf(models.of(game).warnings());
    }

    /** Whether the game has a model that is not left aside. */
    public boolean hasModel(Game game) {
        return models.of(game).trained().isPresent();
    }

    /** The ids of those that play the game. */
    public List<String> ids(Game game) {
        return List.of(kinds(game)
                .map(Bot::id)
                .filter(id -> !id.equals(Level.QUICK) || models.exists(game))
                .distinct()
                .toArray(String[]::new));
    }

    /**
     * Makes a player for one seat at a table, from {@code ID} or {@code ID:SETTINGS}. Ask it through {@link Answer#ask}.
     *
     * @throws InputException if no such bot plays the game, it refuses the settings, or it is a built-in search and the
     *     game has secrets that it does not {@linkplain org.parlour.api.State#resample resample}
     */
    public Player player(Game game, String bot) {
        Player player = standIn(game, bot);
        if ((player instanceof SearchPlayer || player instanceof ModelPlayer)
                && game.info().hasSecrets()
                && !resamples(game)) {
            throw new InputException(
                    WebWording.message("parlour.bot.no-resample", Spelling.tidyBot(bot), WebWording.nameOf(game)));
        }
        return player;
    }

    /**
     * As {@link #player}, for a match that is under way and must go on. A search is not refused for a game that does
     * not resample: each of its answers is then the game's default move, with a warning.
     */
    public Player standIn(Game game, String bot) {
        String[] parts = Spelling.tidyBot(bot).split(":", 2);
        Bot kind = kinds(game)
                .filter(each -> each.id().equals(parts[0]))
                .findFirst()
                .orElseThrow(() -> Words.engine()
                        .refuse(
                                "parlour.bot.unknown",
                                Spelling.echo(parts[0]),
                                WebWording.nameOf(game),
                                Spelling.advice(parts[0], ids(game))));
        try {
            String settings = parts.length > 1 ? parts[1] : "";
            return PluginCall.as(kind, () -> kind.create(settings));
        } catch (SetupException e) {
            throw new InputException(Words.of(game).message(e.reason()), e);
        } catch (Throwable e) {
            throw new InputException(Words.engine().message("parlour.bot.broken", parts[0], e.toString()), e);
        }
    }

    /** Tries the first position. Each decision checks its own too, since the state may change its class. */
    private static boolean resamples(Game game) {
        try {
            StepRecorder context = new StepRecorder(Chance.seeded(0), false);
            Settings usual = Settings.of(game, game.info().minPlayers(), Map.of());
            return PluginCall.as(
                    game,
                    () -> ResampleCheck.sample(game.start(usual, context), Seat.FIRST, context)
                            .isPresent());
        } catch (Throwable e) {
            // Not the bot's fault: a match that meets it will report it.
            return true;
        }
    }

    private Stream<Bot> kinds(Game game) {
        return Stream.<Stream<Bot>>of(
                        Stream.of(new RandomBot(), new MctsBot(game.info())),
                        Level.all(game.info(), () -> models.of(game).trained()),
                        Stream.of(new CfrBot(game, trained)),
                        added.stream())
                .flatMap(bots -> bots)
                .filter(bot -> bot.plays(game.info()));
    }
}
