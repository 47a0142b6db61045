package org.parlour.server.plugins;

import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.host.plugins.Catalog;

/** The games that are installed now. One whose jar has not changed stays the same object. */
public final class InstalledGames {
    private record Snapshot(Catalog catalog, Map<String, InstalledGame> games) {}

    private final Supplier<Catalog> catalogs;
    private final InstantSource clock;
    private volatile Snapshot snapshot = new Snapshot(Catalog.of(), Map.of());

    public InstalledGames(Supplier<Catalog> catalogs, InstantSource clock) {
        this.catalogs = catalogs;
        this.clock = clock;
        refresh();
    }

    public Catalog catalog() {
        return current().catalog();
    }

    /** The game with exactly this id. */
    public @Nullable InstalledGame find(String id) {
        return current().games().get(id);
    }

    /** The game that someone asked for, or a refusal that names the others. */
    public InstalledGame named(String typed) {
        Snapshot now = current();
        return Objects.requireNonNull(
                now.games().get(now.catalog().game(typed).info().id()));
    }

    private Snapshot current() {
        if (catalogs.get() != snapshot.catalog()) {
            refresh();
        }
        return snapshot;
    }

    private synchronized void refresh() {
        Catalog catalog = catalogs.get();
        Map<String, InstalledGame> games = new HashMap<>();
        for (Game game : catalog.games()) {
            InstalledGame known = snapshot.games().get(game.info().id());
            boolean same = known != null && known.game() == game;
            games.put(game.info().id(), same ? known : new InstalledGame(game, clock.millis()));
        }
        snapshot = new Snapshot(catalog, games);
    }
}
