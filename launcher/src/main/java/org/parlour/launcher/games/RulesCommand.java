package org.parlour.launcher.games;

import org.parlour.api.Game;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.console.Console;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code parlour rules}. */
@Command(
        name = "rules",
        description = "Show how to play a game, its options, and how moves are written.",
        sortOptions = false)
public final class RulesCommand implements Runnable {
    @Parameters(paramLabel = "GAME", description = "The game's id, as `list` shows it.")
    private String id = "";

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        Game game = common.catalog().game(id);
        try (Console console = Console.open()) {
            console.say(RulesPage.of(game, common.language(), console.columns()));
        }
    }
}
