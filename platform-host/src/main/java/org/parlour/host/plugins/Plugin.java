package org.parlour.host.plugins;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.engine.Settings;
import org.parlour.engine.input.PluginCall;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.input.SupportedLanguages;
import org.parlour.engine.text.Folder;

/** A loaded plugin. It holds no file open, and is unloaded when nothing refers to it or its matches. */
final class Plugin {
    final List<Game> games;
    final List<Bot> bots;
    final List<Plugin> dependencies;
    private final PluginCandidate candidate;
    private final PluginClassLoader loader;

    /** Runs the plugin's code, which may throw anything. */
    Plugin(PluginCandidate candidate, List<Plugin> dependencies) {
        this.candidate = candidate;
        this.dependencies = dependencies;
        this.loader = new PluginClassLoader(
                candidate.source.path(),
                candidate.contents,
                dependencies.stream().map(dependency -> dependency.loader).toList());
        this.games = provided(Game.class);
        this.bots = provided(Bot.class);
        games.forEach(Plugin::tryOut);
        bots.forEach(Plugin::tryOut);
    }

    PluginSource source() {
        return candidate.source;
    }

    /** Other plugins may use only a game's own classes, not the libraries in its folder. */
    boolean lends(String name) {
        return candidate.has(name)
                && (candidate.contents.classFile(name).isEmpty()
                        || games.stream()
                                .anyMatch(
                                        game -> name.startsWith(game.getClass().getPackageName())));
    }

    private <S> List<S> provided(Class<S> service) {
        return PluginCall.with(
                loader,
                () -> ServiceLoader.load(service, loader).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList());
    }

    private static void tryOut(Bot bot) {
        if (!bot.id().matches("[a-z0-9][a-z0-9-]{0,63}")) {
            throw Catalog.WORDS.refuse("plugins.bot-id", Spelling.echo(bot.id()));
        }
    }

    /** Does what listing the game does, so that one bad game cannot break the list. */
    private static void tryOut(Game game) {
        Settings.of(game, game.info().minPlayers(), Map.of());
        SupportedLanguages.codes().stream().map(Locale::forLanguageTag).forEach(language -> {
            Folder.of(game).patterns(language);
            Folder.of(game).rules(language);
        });
    }
}
