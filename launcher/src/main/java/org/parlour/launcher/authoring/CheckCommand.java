package org.parlour.launcher.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.engine.text.Words;
import org.parlour.engine.training.BotCheck;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.Plugins;
import org.parlour.host.records.Records;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.OptionArgument;
import org.parlour.terminal.draw.Printable;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Fault;
import org.parlour.testkit.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour check}. */
@Command(name = "check", description = "Look for faults in a game, by playing it at random.")
public final class CheckCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "GAME_OR_JAR",
            description = "A game's id, a jar, or a folder with a jar and its libraries.")
    private String target = "";

    @Option(
            names = {"-o", "--option"},
            paramLabel = "KEY=VALUE",
            converter = OptionArgument.Converter.class,
            description = "Play every match with this option.")
    private List<OptionArgument> settings = List.of();

    @Option(names = "--games", paramLabel = "N", description = "How many matches to play; at least one of each setup.")
    private @Nullable Integer games;

    @Option(names = "--seed", paramLabel = "N", description = "Play other matches than the usual ones.")
    private long seed;

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public Integer call() throws IOException {
        Words words = common.words("parlour.authoring");
        if (games != null && games < 1) {
            throw words.refuse("check.games", games);
        }
        int status = 0;
        Catalog catalog = find(words);
        for (Game game : catalog.find(target).map(List::of).orElse(catalog.games())) {
            Checks checks = Checks.of(game).seed(seed);
            OptionArgument.byKey(settings).forEach(checks::option);
            if (show((games == null ? checks : checks.matches(games)).run(), common)) {
                common.warn(catalog.bots().warnings(game));
                checkBots(game, catalog.bots(), OptionArgument.byKey(settings), words)
                        .ifPresent(advice -> common.warn(List.of(advice)));
            } else {
                status = 1;
            }
        }
        return status;
    }

    /** An id comes before a folder of that name, which is likely to be the game's project. */
    private Catalog find(Words words) {
        Path path = Path.of(target);
        if (!Files.isRegularFile(path)) {
            Catalog installed = common.catalog();
            boolean isPath = Files.exists(path) || path.getNameCount() > 1 || target.endsWith(".jar");
            if (!isPath || installed.find(target).isPresent()) {
                installed.game(target);
                return installed;
            }
            if (Files.exists(path.resolve("pom.xml"))) {
                throw words.refuse("check.project", target);
            }
        }
        if (!Files.exists(path)) {
            throw words.refuse("check.missing", target);
        } else if (target.endsWith(".java")) {
            throw words.refuse("check.source", target);
        }
        Catalog catalog = Plugins.loadEach(List.of(path));
        if (!catalog.warnings().isEmpty()) {
            throw new InputException(catalog.warnings().get(0));
        }
        if (catalog.games().isEmpty()) {
            throw words.refuse("check.empty", target);
        }
        return catalog;
    }

    /** Says so, with the cures, if the bots of a sound game are no good. That is no fault of its rules. */
    public static Optional<Message> checkBots(Game game, Bots bots, Map<String, String> options, Words words) {
        if (!game.info().suitsBots()) {
            return Optional.empty();
        }
        BotCheck check = BotCheck.of(game, bots, options);
        Message cures = words.message("check.bots.cures", game.info().id());
        return switch (check.verdict()) {
            case FINE -> Optional.empty();
            case ENDLESS -> Optional.of(words.message("check.bots.endless", check.moves(), cures));
            case NO_BETTER ->
                Optional.of(words.message(
                        "check.bots.no-better",
                        Trainer.percent(check.share().value()),
                        Trainer.percent(check.share().low()),
                        Trainer.percent(check.share().high()),
                        check.games(),
                        cures));
        };
    }

    /** Prints the verdict and each fault, and says whether there was none. */
    static boolean show(Report report, CommonOptions common) throws IOException {
        System.out.println(Printable.of(report.in(common.language())));
        for (Fault fault : report.faults()) {
            show(fault, common);
        }
        return report.isSound();
    }

    private static void show(Fault fault, CommonOptions common) throws IOException {
        Words words = common.words("parlour.authoring");
        StringBuilder text = new StringBuilder("\n").append(fault.in(common.language()));
        if (fault.record().isPresent()) {
            Path file = Files.createTempFile("parlour-fault-", ".json");
            Records.save(fault.record().get(), file);
            text.append("\n  ").append(words.say("check.record", common.commandLine("replay", file)));
        }
        fault.cause()
                .ifPresentOrElse(
                        cause -> common.complain(text.toString(), cause),
                        () -> System.err.println(Printable.of(text.toString())));
    }
}
