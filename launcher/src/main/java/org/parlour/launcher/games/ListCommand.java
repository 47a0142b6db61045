package org.parlour.launcher.games;

import java.util.List;
import org.parlour.api.Game;
import org.parlour.host.code.PluginCode;
import org.parlour.host.plugins.Catalog;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.table.json.GameJson;
import org.parlour.terminal.draw.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlour list}. To be quick, the plain list loads neither JLine nor Jackson. */
@Command(name = "list", description = "List the games.", sortOptions = false)
public final class ListCommand implements Runnable {
    @Option(names = "--json", description = "Print a JSON array.")
    private boolean json;

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        Catalog catalog = common.catalog();
        // Trying the models takes as long as all the rest, and the bundled ones are known to fit.
        catalog.games().stream()
                .filter(game -> !isBundled(game) || catalog.bots().hasAddedModel(game))
                .forEach(game -> common.warn(catalog.bots().warnings(game)));
        if (json) {
            System.out.println(Printable.json(GameJson.list(catalog.games(), catalog.bots(), common.language())));
            return;
        }
        List<GameDescription> descriptions = catalog.games().stream()
                .map(game -> GameDescription.of(game, common.language()))
                .toList();
        int margin = 2
                + descriptions.stream()
                        .mapToInt(description -> description.id().length())
                        .max()
                        .orElse(0);
        for (GameDescription description : descriptions) {
            print(description.id(), margin, description.heading());
            if (!description.summary().isEmpty()) {
                print("", margin, description.summary());
            }
        }
    }

    private static boolean isBundled(Game game) {
        return PluginCode.originsOf(game).stream().allMatch(plugin -> plugin.startsWith(CommonOptions.bundledFolder()));
    }

    private static void print(String id, int margin, String text) {
        System.out.println(id + " ".repeat(margin - id.length()) + Printable.of(text));
    }
}
