package org.parlour.host.plugins;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.parlour.engine.text.Message;

/** What is in the plugin folders at one moment, in order of precedence. */
record Listing(List<Source> sources, List<Path> unreadable) {
    static final Listing NONE = new Listing(List.of(), List.of());

    static Listing of(List<Path> folders) {
        List<Source> sources = new ArrayList<>();
        List<Path> unreadable = new ArrayList<>();
        for (Path folder : folders.stream().filter(Files::exists).distinct().toList()) {
            try {
                sources.addAll(Source.in(folder));
            } catch (IOException | UncheckedIOException e) {
                unreadable.add(folder);
            }
        }
        return new Listing(sources, unreadable);
    }

    List<Message> warnings() {
        return unreadable.stream()
                .map(folder -> Catalog.WORDS.message("plugins.folder", folder.toString()))
                .toList();
    }
}
