package org.parlour.host.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Game;

/**
 * Loads plugins once; a {@link PluginWatcher} keeps loading them. A plugin is a jar, or a folder that holds one with
 * its libraries. One that cannot be loaded becomes a {@linkplain Catalog#warnings() warning}.
 */
public final class Plugins {
    private Plugins() {}

    /**
     * The plugins in the folders. Of two games with one id, the one in the earlier folder stays, or else the first by
     * file name. A folder that is not there has none.
     */
    public static Catalog load(List<Path> folders) {
        return LoadedPlugins.EMPTY.reload(FolderScan.of(folders)).catalog();
    }

    /** Just these plugins. */
    public static Catalog loadEach(List<Path> plugins) {
        return LoadedPlugins.EMPTY
                .reload(new FolderScan(plugins.stream().map(PluginSource::of).toList(), List.of()))
                .catalog();
    }

    /** Whether a plugin's code has called whoever asks. */
    public static boolean isRunningOnThisThread() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.anyMatch(
                        frame -> frame.getDeclaringClass().getClassLoader() instanceof PluginClassLoader));
    }

    /** The file name of the plugin whose code something was thrown through. */
    public static Optional<String> thrower(Throwable failure) {
        return Stream.of(failure.getStackTrace())
                .map(frame -> String.valueOf(frame.getClassLoaderName()))
                .filter(loader -> loader.startsWith(PluginClassLoader.PREFIX))
                .findFirst()
                .map(loader -> loader.substring(PluginClassLoader.PREFIX.length()));
    }

    /** The plugin that the game came from, and those that it builds on: none, if it came from no plugin. */
    public static List<Path> origins(Game game) {
        return game.getClass().getClassLoader() instanceof PluginClassLoader loader
                ? loader.origins().distinct().toList()
                : List.of();
    }
}
