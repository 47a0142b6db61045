package org.parlour.host.plugins;

import static org.parlour.host.plugins.Catalog.WORDS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;

/** The plugins of one look at the disk. Each that fails gives one warning, and stops no other. */
final class Shelf {
    static final Shelf EMPTY = new Shelf(Listing.NONE, List.of());

    private final Listing listing;
    private final List<Plugin> plugins = new ArrayList<>();
    private final List<Message> warnings;
    private final Catalog catalog;

    private Shelf(Listing listing, List<Plugin> earlier) {
        this.listing = listing;
        this.warnings = new ArrayList<>(listing.warnings());
        keepUnchanged(earlier);
        load(read());
        this.catalog = catalogue();
    }

    /** The shelf for what is on the disk now. What has not changed stays loaded, so its games are the same objects. */
    Shelf restock(Listing now) {
        return new Shelf(now, plugins);
    }

    Listing listing() {
        return listing;
    }

    Catalog catalog() {
        return catalog;
    }

    private void keepUnchanged(List<Plugin> earlier) {
        earlier.stream().filter(this::isUnchanged).forEach(plugins::add);
    }

    private boolean isUnchanged(Plugin plugin) {
        return listing.sources().contains(plugin.source())
                && plugin.lenders.stream().allMatch(this::isUnchanged);
    }

    private List<Candidate> read() {
        List<Candidate> candidates = new ArrayList<>();
        for (Source source : listing.sources()) {
            if (plugins.stream().noneMatch(plugin -> plugin.source().equals(source))) {
                attempt(source, () -> candidates.add(new Candidate(source)));
            }
        }
        return candidates;
    }

    /** A plugin that builds on another waits for a later round. */
    private void load(List<Candidate> waiting) {
        List<Candidate> ready = waiting.stream()
                .filter(candidate -> candidate.missing(plugins).isEmpty())
                .toList();
        for (Candidate candidate : ready) {
            attempt(candidate.source, () -> plugins.add(new Plugin(candidate, candidate.lenders(plugins))));
        }
        plugins.sort(Comparator.comparingInt(plugin -> listing.sources().indexOf(plugin.source())));
        waiting.removeAll(ready);
        if (!ready.isEmpty()) {
            load(waiting);
            return;
        }
        for (Candidate candidate : waiting) {
            warn(
                    candidate.source,
                    WORDS.message("plugins.missing", candidate.missing(plugins).orElseThrow()));
        }
    }

    private Catalog catalogue() {
        List<Game> games = new ArrayList<>();
        Map<String, Path> origins = new HashMap<>();
        for (Plugin plugin : plugins) {
            for (Game game : plugin.games) {
                Path first =
                        origins.putIfAbsent(game.info().id(), plugin.source().path());
                if (first == null) {
                    games.add(game);
                } else {
                    warn(
                            plugin.source(),
                            WORDS.message("plugins.duplicate", game.info().id(), first.toString()));
                }
            }
        }
        Bots bots = Bots.builtIn();
        for (Plugin plugin : plugins) {
            for (Bot bot : plugin.bots) {
                Bots more = bots.with(bot);
                bots = attempt(plugin.source(), () -> games.forEach(more::ids)) ? more : bots;
            }
        }
        return new Catalog(games, bots, warnings);
    }

    private boolean attempt(Source source, Runnable step) {
        try {
            step.run();
            return true;
        } catch (InputException e) {
            warn(source, e);
        } catch (RuntimeException | LinkageError | ServiceConfigurationError | AssertionError | StackOverflowError e) {
            warn(source, explain(e));
        }
        return false;
    }

    /** The message keeps no exception, whose stack trace would keep the plugin's classes loaded. */
    private static Message explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause instanceof ClassNotFoundException
                ? WORDS.message("plugins.missing", String.valueOf(cause.getMessage()))
                : WORDS.message("plugins.threw", cause.toString());
    }

    private void warn(Source source, Message reason) {
        warnings.add(WORDS.message("plugins.skipped", source.path().toString(), reason));
    }
}
