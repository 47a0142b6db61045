package org.parlour.host.code;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Game;

/** A plugin's class loader, by which its code is told from the platform's. */
public interface PluginCode {
    /** The loader's name is this and then the plugin's file name. */
    String PREFIX = "plugin ";

    /** The plugin, and those that it builds on. */
    Stream<Path> origins();

    /** The plugin that the game came from, and those that it builds on: none, if it came from no plugin. */
    static List<Path> originsOf(Game game) {
        return game.getClass().getClassLoader() instanceof PluginCode loader
                ? loader.origins().distinct().toList()
                : List.of();
    }

    /** Whether a plugin's code has called whoever asks. */
    static boolean isRunningOnThisThread() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames ->
                        frames.anyMatch(frame -> frame.getDeclaringClass().getClassLoader() instanceof PluginCode));
    }

    /** The file name of the plugin whose code something was thrown through. */
    static Optional<String> thrower(Throwable failure) {
        return Stream.of(failure.getStackTrace())
                .map(frame -> String.valueOf(frame.getClassLoaderName()))
                .filter(loader -> loader.startsWith(PREFIX))
                .findFirst()
                .map(loader -> loader.substring(PREFIX.length()));
    }
}
