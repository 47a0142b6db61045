package org.parlour.host.plugins;

import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.parlour.api.Game;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.text.Message;

/** Loads the jars in some folders, each in a module layer of its own. */
public final class Plugins {
    private Plugins() {}

    /** The games in the folders. Of two with one id, the earlier stays. A folder that is not there has none. */
    public static Catalog load(List<Path> folders) {
        List<Game> games = new ArrayList<>();
        List<Message> warnings = new ArrayList<>();
        for (Path folder : folders.stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(file -> file.toString().endsWith(".jar")).sorted().forEach(jar -> games.addAll(load(jar)));
            } catch (IOException | RuntimeException | ServiceConfigurationError | LinkageError e) {
                warnings.add(Catalog.WORDS.message("plugins.failed", folder.toString(), e.toString()));
            }
        }
        return new Catalog(games, Bots.builtIn(), warnings);
    }

    private static List<Game> load(Path jar) {
        ModuleFinder finder = ModuleFinder.of(jar);
        List<String> names = finder.findAll().stream()
                .map(found -> found.descriptor().name())
                .toList();
        ModuleLayer host = ModuleLayer.boot();
        Configuration configuration = host.configuration().resolve(finder, ModuleFinder.of(), names);
        ModuleLayer layer = host.defineModulesWithOneLoader(configuration, Plugins.class.getClassLoader());
        return ServiceLoader.load(layer, Game.class).stream()
                .filter(provider -> layer.equals(provider.type().getModule().getLayer()))
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
