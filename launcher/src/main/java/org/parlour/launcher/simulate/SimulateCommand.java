package org.parlour.launcher.simulate;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.input.Limit;
import org.parlour.engine.simulation.PlayedGame;
import org.parlour.engine.simulation.Run;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Sweep;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.records.Records;
import org.parlour.host.simulation.ResultsJson;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.OptionArgument;
import org.parlour.launcher.cli.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour simulate}. */
@Command(name = "simulate", description = "Play many games between bots, and count who wins.", sortOptions = false)
public final class SimulateCommand implements Callable<Integer> {
    @Parameters(paramLabel = "GAME", description = "The game's id.")
    private String game = "";

    @Option(
            names = "--bots",
            required = true,
            split = "[,，]",
            splitSynopsisLabel = ",",
            paramLabel = "BOT",
            description = "One for each seat: easy, normal, hard, random, mcts:ITERATIONS or another.")
    private List<String> bots = new ArrayList<>();

    @Option(names = "--games", required = true, paramLabel = "N", description = "How many games to play.")
    private long games;

    @Option(names = "--seed", paramLabel = "N", description = "Play the same games as before with this seed.")
    private long seed = new SecureRandom().nextInt(1_000_000_000);

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many games to play at once; one a core if not given.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = {"-o", "--option"},
            paramLabel = "KEY=VALUE",
            converter = OptionArgument.Converter.class,
            description = "Set one of the game's options.")
    private List<OptionArgument> settings = List.of();

    @Option(
            names = "--vary",
            paramLabel = "KEY=VALUES",
            description = "Play each of an option's values: A,B,C or 5..30.")
    private List<String> vary = List.of();

    @Option(
            names = "--vary-players",
            split = "[,，]",
            splitSynopsisLabel = ",",
            paramLabel = "N",
            description = "Play with each of these numbers of players.")
    private List<Integer> varyPlayers = List.of();

    @Option(names = "--json", description = "Print one JSON object for each setting.")
    private boolean json;

    @Option(names = "--records", paramLabel = "FILE", description = "Write every game's record, one a line.")
    private @Nullable Path records;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each seat of each game.")
    private @Nullable Path csv;

    @Option(names = "--report", paramLabel = "FILE", description = "Write an HTML page with charts.")
    private @Nullable Path report;

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public Integer call() throws InterruptedException {
        Words words = common.words("parlour.simulate");
        check(words);
        Catalog catalog = common.catalog();
        Sweep sweep = new Sweep(vary, varyPlayers);
        List<Simulation> simulations =
                sweep.simulations(catalog.game(game), seed, bots, OptionArgument.byKey(settings), catalog.bots());
        try (InterruptHandler interruption = new InterruptHandler()) {
            List<Summary> summaries = play(sweep, simulations, interruption, words);
            Comparison comparison = new Comparison(sweep, summaries, simulations.size());
            boolean swept = !vary.isEmpty() || !varyPlayers.isEmpty();
            if (!json) {
                System.out.println(
                        Printable.of(swept ? SummaryText.of(comparison) : SummaryText.of(comparison.first())));
            }
            System.out.flush();
            summaries.forEach(summary -> Warnings.print(summary, common));
            if (report != null) {
                try (OutputFile page = new OutputFile(report, words)) {
                    page.println(swept ? ReportPage.of(comparison) : ReportPage.of(comparison.first()));
                }
            }
            return summaries.stream().allMatch(summary -> summary.results().faults() == 0) ? 0 : 1;
        }
    }

    private void check(Words words) {
        if (games < 1) {
            throw words.refuse("simulate.games.few", games);
        }
        if (threads < 1 || Limit.SIMULATION_THREADS.isExceededBy(threads)) {
            throw words.refuse("simulate.threads", threads, Limit.SIMULATION_THREADS.notice());
        }
        Set<Path> files = new HashSet<>();
        Stream.of(records, csv, report).filter(Objects::nonNull).forEach(file -> {
            if (!files.add(file.toAbsolutePath().normalize())) {
                throw words.refuse("simulate.file.same", file.toString());
            }
            OutputFile.checkWritable(file, words);
        });
    }

    private List<Summary> play(Sweep sweep, List<Simulation> simulations, InterruptHandler interruption, Words words)
            throws InterruptedException {
        List<Summary> summaries = new ArrayList<>();
        List<String> varied = sweep.keys();
        try (OutputFile file = records == null ? null : new OutputFile(records, words);
                CsvFile table = csv == null ? null : new CsvFile(csv, words)) {
            Consumer<PlayedGame> write = played -> {
                if (file != null) {
                    file.println(Records.json(played.record()));
                }
                if (table != null) {
                    table.add(played, varied);
                }
            };
            for (Simulation simulation : simulations) {
                try (Run run = file == null && table == null
                        ? simulation.start(0, games, threads)
                        : simulation.follow(0, games, threads, write)) {
                    String place =
                            simulations.size() == 1 ? "" : " " + (summaries.size() + 1) + "/" + simulations.size();
                    ProgressDisplay.follow(run, games, simulation.game().info().id() + place, interruption);
                    summaries.add(
                            new Summary(simulation, games, run.results(), run.elapsed(), words, common.language()));
                    if (json) {
                        System.out.println(Printable.json(ResultsJson.of(simulation, run.results(), run.elapsed())));
                        System.out.flush();
                    }
                }
                if (interruption.hasHappened()) {
                    break;
                }
            }
        }
        return summaries;
    }
}
