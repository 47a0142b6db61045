package org.parlour.launcher.simulate;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.parlour.engine.input.Limit;
import org.parlour.engine.simulation.Run;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.records.Records;
import org.parlour.launcher.cli.Common;
import org.parlour.launcher.cli.Printable;
import org.parlour.launcher.cli.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour simulate}. */
@Command(name = "simulate", description = "Play many games between bots, and count who wins.", sortOptions = false)
public final class SimulateCommand implements Callable<Integer> {
    private static final Limit THREADS = Limit.of("simulation-threads", 1024);

    @Parameters(paramLabel = "GAME", description = "The game's id.")
    private String game = "";

    @Option(
            names = "--bots",
            required = true,
            split = "[,，]",
            splitSynopsisLabel = ",",
            paramLabel = "BOT",
            description = "One for each seat: random, mcts, mcts:ITERATIONS or a plugin's.")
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
            converter = Setting.Converter.class,
            description = "Set one of the game's options.")
    private List<Setting> settings = List.of();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Option(names = "--records", paramLabel = "FILE", description = "Write every game's record, one a line.")
    private @Nullable Path records;

    @Option(names = "--report", paramLabel = "FILE", description = "Write an HTML page with charts.")
    private @Nullable Path report;

    @Mixin
    private Common common = new Common();

    @Override
    public Integer call() throws InterruptedException {
        Words words = common.words("_simulate");
        check(words);
        Catalog catalog = common.catalog();
        Simulation simulation = Simulation.of(catalog.game(game), seed, bots, Setting.byKey(settings), catalog.bots());
        try (Interruption interruption = new Interruption()) {
            Summary summary = play(simulation, interruption, words);
            System.out.println(json ? SummaryJson.of(summary) : Printable.of(SummaryText.of(summary)));
            System.out.flush();
            Warnings.print(summary, common);
            if (report != null) {
                try (OutputFile page = new OutputFile(report, words)) {
                    page.println(Report.of(summary));
                }
            }
            return summary.results().faults() == 0 ? 0 : 1;
        }
    }

    private void check(Words words) {
        if (games < 1) {
            throw words.refuse("simulate.games.few", games);
        }
        if (threads < 1 || THREADS.isExceededBy(threads)) {
            throw words.refuse("simulate.threads", threads, THREADS.notice());
        }
        if (records != null
                && report != null
                && records.toAbsolutePath()
                        .normalize()
                        .equals(report.toAbsolutePath().normalize())) {
            throw words.refuse("simulate.file.same", report.toString());
        }
        if (report != null) {
            OutputFile.checkWritable(report, words);
        }
    }

    private Summary play(Simulation simulation, Interruption interruption, Words words) throws InterruptedException {
        try (OutputFile file = records == null ? null : new OutputFile(records, words);
                Run run = file == null
                        ? simulation.start(0, games, threads)
                        : simulation.start(0, games, threads, record -> file.println(Records.json(record)))) {
            Progress.follow(run, games, simulation.game().info().id(), interruption);
            return new Summary(simulation, games, run.results(), run.elapsed(), words, common.language());
        }
    }
}
