package org.parlour.launcher.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.host.code.PluginCode;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.Plugins;
import org.parlour.terminal.draw.Printable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that every command takes. */
public final class CommonOptions {
    @Option(names = "--plugins", paramLabel = "DIR", description = "The folder of added games.")
    private @Nullable Path plugins;

    @Option(
            names = "--lang",
            paramLabel = "${bundle:" + LanguageOption.LABEL_KEY + "}",
            converter = LanguageOption.class,
            completionCandidates = LanguageOption.class,
            description = "The language; the system's if not given.")
    private @Nullable Locale language;

    @Option(names = "--debug", description = "Show the stack trace of an error.")
    private boolean debug;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    static CommonOptions of(CommandLine command) {
        return command.getMixins().values().stream()
                .filter(CommonOptions.class::isInstance)
                .map(CommonOptions.class::cast)
                .findFirst()
                .orElseGet(CommonOptions::new);
    }

    /** The installation: its {@code bin}, {@code lib} and {@code games}. */
    public static Path home() {
        return Path.of(System.getProperty("parlour.home", "."));
    }

    /** Where games are looked for: the bundled ones first. */
    public List<Path> folders() {
        return List.of(bundledFolder(), pluginsFolder());
    }

    public static Path bundledFolder() {
        return home().resolve("games");
    }

    public Path pluginsFolder() {
        return plugins == null ? Path.of(System.getProperty("parlour.plugins", "plugins")) : plugins;
    }

    /** What to type to run Parlour again, such as {@code ./parlour}. */
    static String command() {
        return System.getenv().getOrDefault("PARLOUR_COMMAND", "parlour");
    }

    /** A command to copy into a shell, with the options that were given to this one. */
    public String commandLine(Object... words) {
        return Stream.of(List.of(command()), List.of(words), given())
                .flatMap(List::stream)
                .map(ShellSyntax::quote)
                .collect(Collectors.joining(" "));
    }

    /** The options that were given, to pass on to another command. */
    public List<String> given() {
        List<String> given = new ArrayList<>();
        if (plugins != null) {
            given.addAll(List.of("--plugins", plugins.toString()));
        }
        if (language != null) {
            given.addAll(List.of("--lang", language().getLanguage()));
        }
        return given;
    }

    /** What went wrong, in words. */
    public String cause(Throwable failure) {
        if (failure instanceof Message message) {
            return message.in(language());
        } else if (failure instanceof OutOfMemoryError) {
            return words("parlour.usage").say("usage.memory");
        }
        return PluginCode.thrower(failure)
                .map(plugin -> words("parlour.usage").say("usage.plugin", plugin, failure.toString()))
                .orElse(failure.toString());
    }

    /** Writes an error to standard error, with its stack trace only if that was asked for. */
    public void complain(String error, Throwable failure) {
        System.err.println(Printable.of(error));
        if (debug) {
            failure.printStackTrace(System.err);
        }
    }

    /** Loads the games, and warns of any plugin that was passed over. */
    public Catalog catalog() {
        if (plugins != null && !Files.exists(plugins)) {
            System.err.println(Printable.of(words("parlour.usage").say("usage.no-plugins", plugins.toString())));
        }
        Catalog catalog = Plugins.load(folders());
        warn(catalog.warnings());
        return catalog;
    }

    /** Writes them to standard error. */
    public void warn(List<? extends Message> warnings) {
        warnings.forEach(warning -> System.err.println(Printable.of(warning.in(language()))));
    }

    public Locale language() {
        return language == null ? Locale.getDefault(Locale.Category.DISPLAY) : language;
    }

    /** The words in one of the launcher's folders, such as {@code parlour.play}, in the chosen language. */
    public Words words(String folder) {
        return Words.engine().with(Folder.of(CommonOptions.class, folder)).in(language());
    }
}
