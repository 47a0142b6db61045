package org.parlour.launcher.authoring;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.parlour.api.Bot;
import org.parlour.api.Game;
import org.parlour.engine.RulesException;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.engine.training.Training;
import org.parlour.host.build.Packer;
import org.parlour.host.build.Source;
import org.parlour.host.code.PluginCode;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.Plugins;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.InterruptHandler;
import org.parlour.launcher.cli.OutputFile;
import org.parlour.terminal.draw.Printable;
import org.parlour.testkit.Checks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour pack}. */
@Command(name = "pack", description = "Compile and check a game, train its bots, and make one jar of it.")
public final class PackCommand implements Callable<Integer> {
    @Parameters(paramLabel = "SOURCE", description = "A project's folder or one .java file.")
    private Path source = Path.of("");

    @Option(names = "--to", paramLabel = "FILE", description = "The jar, or its folder; ./ID.jar if not given.")
    private Path to = Path.of("");

    @Option(names = "--force", description = "Replace a file even if it is not a jar of the same games.")
    private boolean force;

    @Option(names = "--train", paramLabel = "N", description = "Train for at most N seconds: 60, or 0 for not at all.")
    private int seconds = Trainer.USUAL_SECONDS;

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public Integer call() throws IOException {
        Words words = common.words("parlour.authoring");
        Duration time = Trainer.printing(common).time("--train", seconds, 0);
        boolean isFolder = Files.isDirectory(to);
        if (!isFolder && !to.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
            throw words.refuse("pack.name", to.toString());
        }
        Path built = Files.createTempFile("parlour-pack", ".jar");
        built.toFile().deleteOnExit();
        try {
            Packer packer =
                    new Packer(new Source(source), CommonOptions.home(), warning -> common.warn(List.of(warning)));
            Catalog packed = packer.pack(built, this::installedPlugins);
            Path jar = isFolder ? to.resolve(name(packed) + ".jar") : to;
            if (Files.exists(jar)) {
                OutputFile.check(
                        jar,
                        old -> force
                                || (packed.games().isEmpty()
                                        ? botsIn(old).equals(botsIn(built))
                                        : ids(Plugins.loadEach(List.of(old))).equals(ids(packed))));
            }
            for (Game game : packed.games()) {
                if (!CheckCommand.show(Checks.of(game).run(), common)) {
                    throw words.refuse("pack.faulty");
                }
            }
            boolean trained = false;
            for (Game game : packed.games()) {
                trained |= train(game, packed.bots(), time);
            }
            if (trained) {
                packer.pack(built, this::installedPlugins);
            }
            new Destination(jar, words).write(Files.readAllBytes(built));
            System.out.println(Printable.of(words.say("pack.done", jar.toString())));
            return 0;
        } finally {
            Files.delete(built);
        }
    }

    private List<Path> installedPlugins() {
        return Plugins.load(common.folders()).games().stream()
                .flatMap(game -> PluginCode.originsOf(game).stream())
                .distinct()
                .toList();
    }

    /** Says whether the source has a new model. The jar is good without one, so a failure is only a warning. */
    private boolean train(Game game, Bots bots, Duration time) {
        common.warn(bots.warnings(game));
        if (time.isZero() || !game.info().suitsBots()) {
            return false;
        }
        if (Training.isUpToDate(game, bots)) {
            // The whole path, since train would take a folder's bare name for the id of an installed game.
            String command = common.commandLine("train", new Source(source).path());
            System.out.println(Printable.of(common.words("parlour.authoring")
                    .say("pack.kept", game.info().id(), command)));
            return false;
        }
        try (InterruptHandler interruption = new InterruptHandler()) {
            Training training =
                    new Training(game, bots, OptionalInt.empty(), Map.of(), time, 0, interruption::hasHappened);
            return Trainer.printing(common)
                    .train(
                            game,
                            training,
                            new Source(source).modelFile(game.info().id()));
        } catch (InputException | RulesException e) {
            common.complain(common.words("parlour.authoring").say("pack.untrained", common.cause(e)), e);
            return false;
        }
    }

    /** A bot's jar is named after its source. */
    private String name(Catalog packed) {
        String file = String.valueOf(new Source(source).path().getFileName());
        return ids(packed).stream()
                .findFirst()
                .orElse(file.replaceFirst("\\.java$", "").toLowerCase(Locale.ROOT));
    }

    private static String botsIn(Path jar) {
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            return Files.readString(files.getPath("META-INF/services", Bot.class.getName()));
        } catch (IOException | ProviderNotFoundException e) {
            return "";
        }
    }

    private static List<String> ids(Catalog catalog) {
        return catalog.games().stream().map(game -> game.info().id()).toList();
    }
}
