package org.parlour.host.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.InputException;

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
        return LoadedPlugins.EMPTY.reload(FolderScan.ofEach(plugins)).catalog();
    }

    /**
     * One plugin, with others that it may build on.
     *
     * @param wording replaces the usual words of a warning
     * @throws InputException with the first warning about that plugin
     */
    public static Catalog loadOrRefuse(Path plugin, List<Path> others, Folder wording) {
        LoadedPlugins loaded = LoadedPlugins.EMPTY.reload(FolderScan.ofEach(
                Stream.concat(Stream.of(plugin), others.stream()).toList()));
        loaded.firstWarningOf(plugin).ifPresent(warning -> {
            throw new InputException(Catalog.WORDS.with(wording).message(warning));
        });
        return loaded.catalog();
    }
}
