package org.parlour.launcher.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.Plugins;
import picocli.CommandLine.Option;

/** The options that every command takes. */
public final class Common {
    private enum Language {
        EN,
        ZH
    }

    @Option(names = "--plugins", paramLabel = "DIR", description = "The folder of added games.")
    private Path plugins = Path.of(System.getProperty("parlour.plugins", "plugins"));

    @Option(names = "--lang", paramLabel = "en|zh", description = "The language; the system's if not given.")
    private @Nullable Language language;

    @Option(names = "--debug", description = "Show the stack trace of an error.")
    boolean debug;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** The installation: its {@code bin}, {@code lib} and {@code games}. */
    public static Path home() {
        return Path.of(System.getProperty("parlour.home", "."));
    }

    /** Where games are looked for: the bundled ones first. */
    public List<Path> folders() {
        return List.of(home().resolve("games"), plugins);
    }

    /** Loads the games, and warns of any plugin that was passed over. */
    public Catalog catalog() {
        Catalog catalog = Plugins.load(folders());
        catalog.warnings().forEach(warning -> System.err.println(Printable.of(warning.in(language()))));
        return catalog;
    }

    public Locale language() {
        return language == null ? Locale.getDefault(Locale.Category.DISPLAY) : Locale.forLanguageTag(language.name());
    }

    /** The words in one of the launcher's folders, such as {@code _play}, in the chosen language. */
    public Words words(String folder) {
        return Words.engine().with(Folder.of(Common.class, folder)).in(language());
    }
}
