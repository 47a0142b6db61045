package org.parlour.host.plugins;

import static org.parlour.host.plugins.Catalog.WORDS;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.api.Bot;
import org.parlour.api.Game;

/** A plugin that has been read, but whose code has not yet run. */
final class PluginCandidate {
    private static final String API_MODULE = "org.parlour.api";

    final PluginSource source;
    final PluginFiles contents;
    /** The names of the modules and classes that some other plugin must have. */
    private final List<String> needs = new ArrayList<>();

    /** Throws an {@code InputException} that says why, if the plugin cannot be used whatever else is there. */
    PluginCandidate(PluginSource source) {
        this.source = source;
        this.contents = new PluginFiles(source);
        List<String> providers = Stream.of(Game.class, Bot.class)
                .flatMap(service -> contents.providers(service).stream())
                .toList();
        if (contents.hasFolder("BOOT-INF/")
                && providers.stream().allMatch(name -> contents.classFile(name).isEmpty())) {
            throw WORDS.refuse("plugins.spring");
        }
        if (providers.isEmpty()) {
            throw Stream.of(Game.class, Bot.class)
                    .flatMap(service -> contents.folderAround("META-INF/services/" + service.getName()).stream())
                    .findFirst()
                    .or(() -> contents.folderAround("module-info.class")
                            .filter(folder -> !folder.startsWith("META-INF/")))
                    .map(folder -> WORDS.refuse("plugins.nested", folder))
                    .orElseGet(() -> WORDS.refuse("plugins.empty"));
        }
        for (String provider : providers) {
            if (contents.classFile(provider).isEmpty()) {
                throw contents.folderAround(provider.replace('.', '/') + ".class")
                        .map(folder -> WORDS.refuse("plugins.nested.class", provider, folder))
                        .orElseGet(() -> WORDS.refuse("plugins.no-class", provider));
            }
            if (contents.holdersOf(provider).size() > 1) {
                throw WORDS.refuse("plugins.twice", contents.holdersOf(provider), provider);
            }
        }
        // In a folder, a required module may be one of its plain jars, which have no name to look for.
        if (source.jars().size() == 1) {
            // A fat jar may hold a library's descriptor, whose needs have been packed with it.
            contents.modules().stream()
                    .filter(module ->
                            module.provides().stream().anyMatch(service -> PluginClassLoader.isApi(service.service())))
                    .forEach(module -> needs.addAll(foreignModules(module)));
        }
        needs.addAll(LinkageCheck.foreignClasses(contents, providers));
    }

    /** Whether this is, or holds, the module or class of that name. */
    boolean has(String name) {
        return contents.classFile(name).isPresent()
                || contents.modules().stream().anyMatch(module -> module.name().equals(name));
    }

    /** The first thing that it needs and none of the plugins provides. */
    Optional<String> missing(List<Plugin> plugins) {
        return needs.stream()
                .filter(need -> dependency(need, plugins).isEmpty())
                .findFirst();
    }

    /** The plugins that it builds on. */
    List<Plugin> dependencies(List<Plugin> plugins) {
        return needs.stream()
                .flatMap(need -> dependency(need, plugins).stream())
                .distinct()
                .toList();
    }

    private static Optional<Plugin> dependency(String need, List<Plugin> plugins) {
        return plugins.stream().filter(plugin -> plugin.lends(need)).findFirst();
    }

    private static List<String> foreignModules(ModuleDescriptor module) {
        return module.requires().stream()
                .filter(requires -> !requires.modifiers().contains(Requires.Modifier.STATIC))
                .map(Requires::name)
                .filter(name -> !name.equals(API_MODULE) && !PluginClassLoader.isJdk(name))
                .sorted()
                .toList();
    }
}
