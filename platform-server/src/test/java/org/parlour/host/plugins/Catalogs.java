package org.parlour.host.plugins;

import java.util.List;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.engine.bots.Bots;

/** Reaches the constructor that only the loader uses. */
public final class Catalogs {
    private Catalogs() {}

    public static Catalog withBot(Bot bot, Game... games) {
        return new Catalog(List.of(games), Bots.builtIn().with(bot), List.of());
    }
}
