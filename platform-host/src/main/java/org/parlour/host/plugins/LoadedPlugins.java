package org.parlour.host.plugins;

import static org.parlour.host.plugins.Catalog.WORDS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.api.Text;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.host.programs.ProgramBot;

/** The plugins loaded from one scan of the folders. Each that fails gives one warning, and stops no other. */
final class LoadedPlugins {
    static final LoadedPlugins EMPTY = new LoadedPlugins(FolderScan.NONE, List.of(), Map.of());

    private static final Pattern API_METHOD = Pattern.compile("(org\\.parlour\\.api\\.[\\w.$<>]+)\\(");

    private static final int MOST_MODEL_BYTES = 4 << 20;

    /** It is kept as a text, so that it can be put in other words for the plugin's author. */
    private record Warning(Path plugin, Text text) {}

    private final FolderScan scan;
    private final List<Plugin> plugins = new ArrayList<>();
    private final Map<PluginSource, ProgramBot> programs = new LinkedHashMap<>();
    private final List<Warning> warnings = new ArrayList<>();
    private final Catalog catalog;

    private LoadedPlugins(FolderScan scan, List<Plugin> earlier, Map<PluginSource, ProgramBot> earlierPrograms) {
        this.scan = scan;
        scan.unreadable()
                .forEach(folder -> warnings.add(new Warning(folder, Text.of("plugins.folder", folder.toString()))));
        earlier.stream().filter(this::isUnchanged).forEach(plugins::add);
        load(read());
        readPrograms(earlierPrograms);
        this.catalog = buildCatalog();
    }

    /** The plugins that are on the disk now. What has not changed stays loaded, so its games are the same objects. */
    LoadedPlugins reload(FolderScan now) {
        return new LoadedPlugins(now, plugins, programs);
    }

    FolderScan scan() {
        return scan;
    }

    Catalog catalog() {
        return catalog;
    }

    Optional<Text> firstWarningOf(Path plugin) {
        return warnings.stream()
                .filter(warning -> warning.plugin.equals(plugin))
                .map(Warning::text)
                .findFirst();
    }

    private boolean isUnchanged(Plugin plugin) {
        return scan.sources().contains(plugin.source())
                && plugin.dependencies.stream().allMatch(this::isUnchanged);
    }

    private List<PluginCandidate> read() {
        List<PluginCandidate> candidates = new ArrayList<>();
        for (PluginSource source : scan.sources()) {
            if (!source.isProgram()
                    && source.modelOf().isEmpty()
                    && plugins.stream().noneMatch(plugin -> plugin.source().equals(source))) {
                attempt(source, () -> candidates.add(new PluginCandidate(source)));
            }
        }
        return candidates;
    }

    private void readPrograms(Map<PluginSource, ProgramBot> earlier) {
        earlier.forEach((source, bot) -> {
            if (!scan.sources().contains(source)) {
                bot.close();
            }
        });
        scan.sources().stream()
                .filter(PluginSource::isProgram)
                .forEach(source -> attempt(
                        source,
                        () -> programs.put(
                                source,
                                Objects.requireNonNullElseGet(
                                        earlier.get(source), () -> ProgramBot.read(source.path())))));
    }

    /** A plugin that builds on another waits for a later round. */
    private void load(List<PluginCandidate> waiting) {
        List<PluginCandidate> ready = waiting.stream()
                .filter(candidate -> candidate.missing(plugins).isEmpty())
                .toList();
        for (PluginCandidate candidate : ready) {
            attempt(candidate.source, () -> plugins.add(new Plugin(candidate, candidate.dependencies(plugins))));
        }
        List<Path> order = scan.sources().stream().map(PluginSource::path).toList();
        plugins.sort(
                Comparator.comparingInt(plugin -> order.indexOf(plugin.source().path())));
        waiting.removeAll(ready);
        if (!ready.isEmpty()) {
            load(waiting);
            return;
        }
        for (PluginCandidate candidate : waiting) {
            warn(
                    candidate.source,
                    Text.of("plugins.missing", candidate.missing(plugins).orElseThrow()));
        }
    }

    private Catalog buildCatalog() {
        List<Game> games = new ArrayList<>();
        Map<String, Path> origins = new HashMap<>();
        for (Plugin plugin : plugins) {
            for (Game game : plugin.games) {
                Path first =
                        origins.putIfAbsent(game.info().id(), plugin.source().path());
                if (first == null) {
                    games.add(game);
                } else {
                    warn(
                            plugin.source(),
                            Text.of("plugins.duplicate", game.info().id(), first.toString()));
                }
            }
        }
        Bots bots = Bots.builtIn();
        for (Plugin plugin : plugins) {
            for (Bot bot : plugin.bots) {
                Bots more = with(bots, bot, plugin.source());
                bots = attempt(plugin.source(), () -> games.forEach(more::ids)) ? more : bots;
            }
        }
        for (Map.Entry<PluginSource, ProgramBot> program : programs.entrySet()) {
            bots = with(bots, program.getValue(), program.getKey());
            List<String> named = program.getValue().games();
            if (!named.isEmpty() && games.stream().map(Game::info).noneMatch(program.getValue()::plays)) {
                Text advice = Spelling.advice(named.get(0), new TreeSet<>(origins.keySet()));
                warn(program.getKey(), Text.of("program.no-game", named, advice));
            }
        }
        for (PluginSource source : scan.sources()) {
            bots = source.modelOf().isPresent() ? withModel(bots, source) : bots;
        }
        return new Catalog(
                games,
                bots,
                warnings.stream().map(warning -> WORDS.message(warning.text)).toList());
    }

    /** No model is that large, so one that is cut short here is reported as damaged. */
    private Bots withModel(Bots bots, PluginSource source) {
        try (InputStream file = Files.newInputStream(source.path())) {
            return bots.withModel(
                    source.modelOf().orElseThrow(), source.path().toString(), file.readNBytes(MOST_MODEL_BYTES));
        } catch (IOException e) {
            warn(source, explain(e));
            return bots;
        }
    }

    private Bots with(Bots bots, Bot bot, PluginSource source) {
        try {
            return bots.with(bot);
        } catch (IllegalArgumentException e) {
            warnings.add(new Warning(
                    source.path(), Text.of("plugins.bot-taken", source.path().toString(), bot.id())));
            return bots;
        }
    }

    private boolean attempt(PluginSource source, Runnable step) {
        try {
            step.run();
            return true;
        } catch (InputException e) {
            warn(source, Text.plain(e));
        } catch (Throwable e) {
            warn(source, explain(e));
        }
        return false;
    }

    /** The text keeps no exception, whose stack trace would keep the plugin's classes loaded. */
    private static Text explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof InputException refusal) {
            return Text.plain(refusal);
        }
        // From a class that LinkageCheck does not read.
        Matcher method = API_METHOD.matcher(String.valueOf(cause.getMessage()));
        if (cause instanceof NoSuchMethodError && method.find()) {
            return Text.plain(LinkageCheck.apiLacks(method.group(1)));
        }
        return cause instanceof ClassNotFoundException
                ? Text.of("plugins.missing", String.valueOf(cause.getMessage()))
                : Text.of("plugins.threw", describe(failure));
    }

    /** What the plugin threw, which often says where, and then each cause that says more. */
    private static String describe(Throwable failure) {
        StringBuilder text = new StringBuilder();
        for (Throwable each = failure; each != null; each = each.getCause()) {
            boolean isWrapper = each.getCause() != null
                    && (each instanceof ServiceConfigurationError || each instanceof ExceptionInInitializerError);
            if (!isWrapper && text.indexOf(Objects.requireNonNullElse(each.getMessage(), each.toString())) < 0) {
                text.append(text.isEmpty() ? "" : "; ").append(each);
            }
        }
        return text.toString();
    }

    private void warn(PluginSource source, Text reason) {
        warnings.add(new Warning(
                source.path(), Text.of("plugins.skipped", source.path().toString(), reason)));
    }
}
