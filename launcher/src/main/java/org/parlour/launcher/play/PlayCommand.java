package org.parlour.launcher.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Game;
import org.parlour.host.plugins.Catalog;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.OptionArgument;
import org.parlour.launcher.console.Console;
import org.parlour.launcher.console.Screen;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour play}. */
@Command(name = "play", description = "Play a game.", sortOptions = false)
public final class PlayCommand implements Runnable {
    /** With the comma that a Chinese keyboard types. */
    static final String COMMA = "[,，]";

    @Parameters(paramLabel = "GAME", description = "The game's id, as `list` shows it.")
    private String id = "";

    @Option(
            names = "--players",
            paramLabel = "NAME",
            split = COMMA,
            splitSynopsisLabel = ",",
            description = "The people, in seat order.")
    private List<String> people = List.of();

    @Option(
            names = "--bots",
            paramLabel = "BOT",
            split = COMMA,
            splitSynopsisLabel = ",",
            description = "The bots, who sit after them: easy, normal, hard or another.")
    private List<String> bots = List.of();

    @Option(
            names = {"-o", "--option"},
            paramLabel = "KEY=VALUE",
            converter = OptionArgument.Converter.class,
            description = "One of the game's options, as `rules` shows them.")
    private List<OptionArgument> settings = List.of();

    @Option(names = "--save", paramLabel = "FILE", description = "Where to save the match after every step.")
    private Optional<Path> file = Optional.empty();

    @Mixin
    private PlayOptions options = new PlayOptions();

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        Catalog catalog = common.catalog();
        Game game = catalog.game(id);
        try (Console console = Console.open()) {
            MatchRunner runner = new MatchRunner(common, catalog, console, options);
            Lobby lobby = runner.lobby(game);
            lobby.choose(OptionArgument.byKey(settings));
            if (people.isEmpty() && bots.isEmpty()) {
                if (console instanceof Screen && game.info().maxPlayers() > 1) {
                    runner.gather(game, lobby, file);
                    return;
                }
                lobby.seatUnnamed();
            }
            people.forEach(lobby::addPerson);
            bots.forEach(lobby::addBot);
            runner.start(lobby.match(), file);
        }
    }
}
