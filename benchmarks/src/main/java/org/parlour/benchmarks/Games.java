package org.parlour.benchmarks;

import java.util.Collections;
import java.util.List;
import java.util.ServiceLoader;
import org.parlour.api.Game;
import org.parlour.host.plugins.Catalog;

/** The games on the class path. */
final class Games {
    private static final Catalog CATALOG = Catalog.of(ServiceLoader.load(Game.class).stream()
            .map(ServiceLoader.Provider::get)
            .toArray(Game[]::new));

    private Games() {}

    static Game named(String id) {
        return CATALOG.game(id);
    }

    /** A random bot for each seat of the table that the game is measured at. */
    static List<String> randomBots(String id) {
        int players = switch (id) {
            case "snakes" -> 2;
            case "acquire" -> 4;
            default -> named(id).info().minPlayers();
        };
        return Collections.nCopies(players, "random");
    }
}
