package org.parlour.launcher.games;

import java.util.List;
import org.parlour.host.json.GameJson;
import org.parlour.host.plugins.Catalog;
import org.parlour.launcher.cli.Common;
import org.parlour.launcher.cli.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlour list}. To be quick, the plain list loads neither JLine nor Jackson. */
@Command(name = "list", description = "List the games.", sortOptions = false)
public final class ListCommand implements Runnable {
    @Option(names = "--json", description = "Print a JSON array.")
    private boolean json;

    @Mixin
    private Common common = new Common();

    @Override
    public void run() {
        Catalog catalog = common.catalog();
        if (json) {
            System.out.println(GameJson.list(catalog, common.language()));
            return;
        }
        List<Blurb> blurbs = catalog.games().stream()
                .map(game -> Blurb.of(game, common.language()))
                .toList();
        int margin =
                2 + blurbs.stream().mapToInt(blurb -> blurb.id().length()).max().orElse(0);
        for (Blurb blurb : blurbs) {
            print(blurb.id(), margin, blurb.heading());
            if (!blurb.summary().isEmpty()) {
                print("", margin, blurb.summary());
            }
        }
    }

    private static void print(String id, int margin, String text) {
        System.out.println(id + " ".repeat(margin - id.length()) + Printable.of(text));
    }
}
