package org.parlour.host.plugins;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.engine.Settings;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.Folder;

/** A loaded plugin. It holds no file open, and is unloaded when nothing refers to it or its matches. */
final class Plugin {
    final List<Game> games;
    final List<Bot> bots;
    final List<Plugin> lenders;
    private final Candidate candidate;
    private final PluginClassLoader loader;

    /** Runs the plugin's code, which may throw anything. */
    Plugin(Candidate candidate, List<Plugin> lenders) {
        this.candidate = candidate;
        this.lenders = lenders;
        this.loader = new PluginClassLoader(
                candidate.source.path(),
                candidate.contents,
                lenders.stream().map(lender -> lender.loader).toList());
        this.games = provided(ServiceLoader.load(Game.class, loader));
        this.bots = provided(ServiceLoader.load(Bot.class, loader));
        games.forEach(Plugin::tryOut);
        bots.forEach(Plugin::tryOut);
    }

    Source source() {
        return candidate.source;
    }

    /** Only a game's own classes are lent. A library in its folder is its own business. */
    boolean lends(String name) {
        return candidate.has(name)
                && (candidate.contents.classFile(name).isEmpty()
                        || games.stream()
                                .anyMatch(
                                        game -> name.startsWith(game.getClass().getPackageName())));
    }

    private static <S> List<S> provided(ServiceLoader<S> services) {
        return services.stream().map(ServiceLoader.Provider::get).toList();
    }

    private static void tryOut(Bot bot) {
        if (!bot.id().matches("[a-z0-9][a-z0-9-]{0,63}")) {
            throw Catalog.WORDS.refuse("plugins.bot-id", Spelling.echo(bot.id()));
        }
    }

    /** Does what listing the game does, so that one bad game cannot break the list. */
    private static void tryOut(Game game) {
        Settings.of(game, game.info().minPlayers(), Map.of());
        Stream.of(Locale.ENGLISH, Locale.CHINESE).forEach(Folder.of(game)::patterns);
    }
}
