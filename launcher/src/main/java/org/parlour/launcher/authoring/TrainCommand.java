package org.parlour.launcher.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.engine.training.Training;
import org.parlour.host.build.Packer;
import org.parlour.host.build.Source;
import org.parlour.host.plugins.Catalog;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.InterruptHandler;
import org.parlour.launcher.cli.OptionArgument;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour train}. */
@Command(name = "train", description = "Teach the bots a game, by letting them play each other.")
public final class TrainCommand implements Callable<Integer> {
    @Parameters(paramLabel = "GAME_OR_SOURCE", description = "A game's id, a project's folder or one .java file.")
    private String target = "";

    @Option(names = "--seconds", paramLabel = "N", description = "The longest that it may take; 60 if not given.")
    private int seconds = Trainer.USUAL_SECONDS;

    @Option(names = "--seed", paramLabel = "N", description = "Play other games than the usual ones.")
    private long seed;

    @Option(names = "--seats", paramLabel = "N", description = "Learn only for so many players.")
    private @Nullable Integer seats;

    @Option(
            names = {"-o", "--option"},
            paramLabel = "KEY=VALUE",
            converter = OptionArgument.Converter.class,
            description = "Learn only with this option.")
    private List<OptionArgument> settings = List.of();

    @Mixin
    private CommonOptions common = new CommonOptions();

    /** An id comes before a folder of that name, as it does for {@code check}. */
    @Override
    public Integer call() throws IOException {
        Trainer trainer = Trainer.printing(common);
        Duration time = trainer.time("--seconds", seconds, 1);
        Path path = Path.of(target);
        Catalog installed = common.catalog();
        boolean isPath = Files.exists(path) || path.getNameCount() > 1 || target.contains(".");
        if (!isPath || installed.find(target).isPresent()) {
            Game game = installed.game(target);
            train(
                    trainer,
                    game,
                    installed,
                    time,
                    common.pluginsFolder().resolve(game.info().id() + ".model"));
        } else if (!Files.exists(path) || target.toLowerCase(Locale.ROOT).endsWith(".jar")) {
            throw common.words("parlour.authoring").refuse(Files.exists(path) ? "train.jar" : "check.missing", target);
        } else {
            Source source = new Source(path);
            Catalog built = build(source);
            if (built.games().isEmpty()) {
                throw common.words("parlour.authoring")
                        .refuse("check.empty", source.path().toString());
            }
            for (Game game : built.games()) {
                train(trainer, game, built, time, source.modelFile(game.info().id()));
            }
        }
        return 0;
    }

    private Catalog build(Source source) throws IOException {
        Path jar = Files.createTempFile("parlour-train", ".jar");
        try {
            return new Packer(source, CommonOptions.home(), warning -> common.warn(List.of(warning))).pack(jar);
        } finally {
            Files.delete(jar);
        }
    }

    private void train(Trainer trainer, Game game, Catalog catalog, Duration time, Path file) {
        common.warn(catalog.bots().warnings(game));
        OptionalInt players = seats == null ? OptionalInt.empty() : OptionalInt.of(seats);
        try (InterruptHandler interruption = new InterruptHandler()) {
            trainer.train(
                    game,
                    new Training(
                            game,
                            catalog.bots(),
                            players,
                            OptionArgument.byKey(settings),
                            time,
                            seed,
                            interruption::hasHappened),
                    file);
        }
    }
}
