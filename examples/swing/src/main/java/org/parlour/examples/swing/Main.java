package org.parlour.examples.swing;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.swing.SwingUtilities;
import org.parlour.api.Game;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.Plugins;
import org.parlour.table.GameTable;
import org.parlour.table.LocalTable;
import org.parlour.table.RemoteTable;
import org.parlour.table.TableSetup;

/** Takes {@code GAME SEAT...}, where a seat is a name or a kind of bot, or {@code LINK NAME}. */
public final class Main {
    private Main() {}

    /** Starts the program. Games are looked for in {@code games} and {@code plugins}, under the current folder. */
    public static void main(String[] args) {
        GameTable table = open(args.length > 1 ? List.of(args) : List.of("snakes", "Ann", "normal"));
        SwingUtilities.invokeLater(() -> new Controller(table, TablePanel.inWindow()).listen());
    }

    static GameTable open(List<String> args) {
        if (args.get(0).contains("#/")) {
            return RemoteTable.join(args.get(0), args.get(1), Locale.getDefault());
        }
        Catalog catalog = Plugins.load(List.of(Path.of("games"), Path.of("plugins")));
        Game game = catalog.game(args.get(0));
        TableSetup setup = new TableSetup();
        for (String seat : args.subList(1, args.size())) {
            setup = catalog.bots().ids(game).contains(seat) ? setup.bot(seat) : setup.person(seat);
        }
        return LocalTable.of(game, setup).bots(catalog.bots()).open();
    }
}
