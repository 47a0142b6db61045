package org.parlour.host.plugins;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What is in the plugin folders at one moment, in order of precedence. */
record FolderScan(List<PluginSource> sources, List<Path> unreadable) {
    static final FolderScan NONE = new FolderScan(List.of(), List.of());

    /** Just these plugins. */
    static FolderScan ofEach(List<Path> plugins) {
        return new FolderScan(plugins.stream().map(PluginSource::of).toList(), List.of());
    }

    static FolderScan of(List<Path> folders) {
        List<PluginSource> sources = new ArrayList<>();
        List<Path> unreadable = new ArrayList<>();
        for (Path folder : folders.stream().filter(Files::exists).distinct().toList()) {
            try {
                sources.addAll(PluginSource.in(folder));
            } catch (IOException | UncheckedIOException e) {
                unreadable.add(folder);
            }
        }
        return new FolderScan(sources, unreadable);
    }
}
