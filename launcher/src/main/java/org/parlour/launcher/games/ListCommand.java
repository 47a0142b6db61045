package org.parlour.launcher.games;

import org.parlour.host.json.GameJson;
import org.parlour.host.plugins.Catalog;
import org.parlour.launcher.cli.Common;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlour list}. */
@Command(name = "list", description = "List the games.")
public final class ListCommand implements Runnable {
    @Mixin
    private Common common = new Common();

    @Option(names = "--json", description = "Print a JSON array.")
    private boolean json;

    @Override
    public void run() {
        Catalog catalog = common.catalog();
        if (json) {
            System.out.println(GameJson.list(catalog, common.language()));
        } else {
            catalog.games().forEach(game -> System.out.println(game.info().id()));
        }
    }
}
