package org.parlour.server.rules;

import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.parlour.api.Game;
import org.parlour.engine.input.Limit;
import org.parlour.engine.thinking.Asking;
import org.parlour.host.plugins.Catalog;

/** The games that are installed now. */
public final class Editions {
    public static final Limit RULES_SECONDS = Limit.of("rules-seconds", 5);
    private static final Duration USUAL_CALL = Duration.ofMillis(300);

    private record Stock(Catalog catalog, Map<String, Edition> editions) {}

    private final Supplier<Catalog> catalogs;
    private final InstantSource clock;
    private volatile Stock stock = new Stock(Catalog.of(), Map.of());

    public Editions(Supplier<Catalog> catalogs, InstantSource clock) {
        this.catalogs = catalogs;
        this.clock = clock;
        restock();
    }

    public Catalog catalog() {
        return stock().catalog();
    }

    /** The game with exactly this id. */
    public Optional<Edition> find(String id) {
        return Optional.ofNullable(stock().editions().get(id));
    }

    /** The game that someone asked for, or a refusal that names the others. */
    public Edition named(String typed) {
        Stock now = stock();
        return Objects.requireNonNull(
                now.editions().get(now.catalog().game(typed).info().id()));
    }

    /** Refuses a kind of bot that cannot play the game. */
    public void checkBot(Edition edition, String bot) {
        edition.guarded(() -> catalog().bots().player(edition.game, bot));
    }

    private Stock stock() {
        if (catalogs.get() != stock.catalog()) {
            restock();
        }
        return stock;
    }

    private synchronized void restock() {
        Catalog catalog = catalogs.get();
        Map<String, Edition> editions = new HashMap<>();
        for (Game game : catalog.games()) {
            Edition known = stock.editions().get(game.info().id());
            editions.put(game.info().id(), known != null && known.game == game ? known : edition(game));
        }
        stock = new Stock(catalog, editions);
    }

    private Edition edition(Game game) {
        return new Edition(
                game,
                clock.millis(),
                new Guard(RULES_SECONDS, USUAL_CALL),
                new Guard(Limit.BOT_SECONDS, Asking.USUAL_LIMIT));
    }
}
