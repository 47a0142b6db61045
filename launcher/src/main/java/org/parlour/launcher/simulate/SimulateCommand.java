package org.parlour.launcher.simulate;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Game;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.input.Limit;
import org.parlour.engine.simulation.PlayedGame;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Run;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Sweep;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.records.RecordReader;
import org.parlour.host.records.Records;
import org.parlour.host.simulation.Report;
import org.parlour.host.simulation.ResultsJson;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.InterruptHandler;
import org.parlour.launcher.cli.OptionArgument;
import org.parlour.launcher.cli.OutputFile;
import org.parlour.terminal.draw.Lines;
import org.parlour.terminal.draw.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour simulate}. */
@Command(name = "simulate", description = "Play many games between bots, and count who wins.", sortOptions = false)
public final class SimulateCommand implements Callable<Integer> {
    private static final long USUAL_GAMES = 1_000;

    /** For each setting, when no number of games is given. */
    private static final Duration USUAL_TIME = Duration.ofSeconds(30);

    private static final Duration USUAL_TIME_FOR_WORTH = Duration.ofMinutes(2);

    @Parameters(paramLabel = "GAME", description = "The game's id.")
    private String game = "";

    @Option(
            names = "--bots",
            split = "[,，]",
            splitSynopsisLabel = ",",
            paramLabel = "BOT",
            description = "One for each seat: quick, easy, normal, hard, random or another. The default is quick.")
    private List<String> bots = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games to play. Otherwise 1,000, or fewer if they are slow.")
    private Optional<Long> wanted = Optional.empty();

    @Option(names = "--worth", description = "Measure what it costs a seat to do without each kind of move.")
    private boolean worth;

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

    @Option(names = "--force", description = "Replace a file even if it is not earlier output of the same kind.")
    private boolean force;

    @Mixin
    private CommonOptions common = new CommonOptions();

    private record Played(Results results, Report report) {}

    @Override
    public Integer call() throws InterruptedException {
        Words words = common.words("parlour.simulate");
        check(words);
        Catalog catalog = common.catalog();
        common.warn(catalog.bots().warnings(catalog.game(game)));
        Sweep sweep = new Sweep(vary, varyPlayers);
        List<Simulation> simulations = sweep
                .simulations(
                        catalog.game(game),
                        seed,
                        seated(catalog, words),
                        OptionArgument.byKey(settings),
                        catalog.bots())
                .stream()
                .map(simulation -> worth ? simulation.withWorth() : simulation)
                .map(simulation -> isRead() && !isSwept() ? simulation.withArc() : simulation)
                .toList();
        try (InterruptHandler interruption = new InterruptHandler();
                OutputFile recordsFile = records == null ? null : new OutputFile(records);
                OutputFile csvFile = csv == null ? null : new OutputFile(csv);
                OutputFile page = report == null ? null : new OutputFile(report)) {
            List<Played> played = play(sweep, simulations, recordsFile, csvFile, interruption, words);
            List<Report> reports = played.stream().map(Played::report).toList();
            Report all = isSwept() ? Report.comparing(sweep, reports, simulations.size()) : reports.get(0);
            present(isRead() ? all.followedUp(threads, interruption::hasHappened) : all, page);
            played.forEach(each -> Warnings.print(each.report(), each.results(), common));
            // No file is replaced until all are written.
            Stream.of(recordsFile, csvFile, page).filter(Objects::nonNull).forEach(OutputFile::commit);
            return played.stream().allMatch(each -> each.results().faults() == 0) ? 0 : 1;
        }
    }

    private List<String> seated(Catalog catalog, Words words) {
        if (!bots.isEmpty()) {
            return bots;
        }
        Game played = catalog.game(game);
        boolean isTrained = catalog.bots().hasModel(played);
        if (!isTrained) {
            System.err.println(Printable.of(words.say(
                    "simulate.no-model",
                    common.commandLine("train", played.info().id()))));
        }
        return Collections.nCopies(played.info().minPlayers(), isTrained ? "quick" : "easy");
    }

    /** Whether anybody will read the findings. */
    private boolean isRead() {
        return !json || report != null;
    }

    private boolean isSwept() {
        return !vary.isEmpty() || !varyPlayers.isEmpty();
    }

    private void present(Report all, @Nullable OutputFile page) {
        if (!json) {
            System.out.println(Printable.of(all.text(cell -> Lines.of(cell).columnLength())));
        }
        System.out.flush();
        if (page != null) {
            all.writePage(page::print);
            page.flush();
        }
    }

    private void check(Words words) {
        long games = wanted.orElse(USUAL_GAMES);
        if (games < 1) {
            throw words.refuse("simulate.games.few", games);
        }
        if (threads < 1 || Limit.SIMULATION_THREADS.isExceededBy(threads)) {
            throw words.refuse("simulate.threads", threads, Limit.SIMULATION_THREADS.notice());
        }
        Set<Path> targets = new HashSet<>();
        BiConsumer<@Nullable Path, Predicate<Path>> checkFile = (file, isEarlierOutput) -> {
            if (file != null && !targets.add(OutputFile.check(file, old -> force || isEarlierOutput.test(old)))) {
                throw words.refuse("simulate.file.same", file.toString());
            }
        };
        checkFile.accept(records, SimulateCommand::holdsOnlyGamesOfBots);
        checkFile.accept(csv, CsvFile::isEarlierOutput);
        checkFile.accept(report, Report::isPage);
    }

    private static boolean holdsOnlyGamesOfBots(Path file) {
        try (RecordReader reader = RecordReader.open(file)) {
            do {
                MatchRecord record = reader.next();
                if (record.bots().isEmpty() || !record.bots().keySet().containsAll(record.players())) {
                    return false;
                }
            } while (reader.hasNext());
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    private List<Played> play(
            Sweep sweep,
            List<Simulation> simulations,
            @Nullable OutputFile file,
            @Nullable OutputFile csvFile,
            InterruptHandler interruption,
            Words words)
            throws InterruptedException {
        List<Played> done = new ArrayList<>();
        List<String> varied = sweep.keys();
        long games = wanted.orElse(USUAL_GAMES);
        Optional<Duration> longest =
                Optional.of(worth ? USUAL_TIME_FOR_WORTH : USUAL_TIME).filter(any -> wanted.isEmpty());
        try (CsvFile table = csvFile == null ? null : new CsvFile(csvFile, words)) {
            Consumer<PlayedGame> write = played -> {
                if (file != null) {
                    file.print(Records.json(played.record()) + "\n");
                }
                if (table != null) {
                    table.add(played, varied);
                }
            };
            for (Simulation simulation : simulations) {
                try (Run run = file == null && table == null
                        ? simulation.start(0, games, threads)
                        : (file == null ? simulation.withoutChecks() : simulation).follow(0, games, threads, write)) {
                    String place = simulations.size() == 1 ? "" : " " + (done.size() + 1) + "/" + simulations.size();
                    ProgressDisplay.follow(
                            run, games, longest, simulation.game().info().id() + place, interruption);
                    done.add(new Played(
                            run.results(),
                            Report.of(simulation, games, run.results(), run.elapsed(), common.language())));
                    if (file != null) {
                        file.flush();
                    }
                    if (json) {
                        System.out.println(Printable.json(ResultsJson.of(simulation, run.results(), run.elapsed())));
                        System.out.flush();
                    }
                }
                if (interruption.hasHappened()) {
                    break;
                }
            }
            if (table != null) {
                table.finish();
            }
        }
        return done;
    }
}
