package org.parlour.host.plugins;

import java.nio.file.Path;
import java.util.List;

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
}
