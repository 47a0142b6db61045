package org.parlour.launcher.replay;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import org.parlour.api.Game;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.RulesException;
import org.parlour.engine.review.Review;
import org.parlour.engine.review.Reviewer;
import org.parlour.engine.text.InputException;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.records.RecordReader;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.ProgressBars;
import org.parlour.launcher.console.Console;
import org.parlour.table.json.ReviewJson;
import org.parlour.terminal.draw.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour review}. */
@Command(
        name = "review",
        description = "Review a saved match: each seat's chances, the worst decisions, and the luck.",
        sortOptions = false)
public final class ReviewCommand implements Callable<Integer> {
    private static final int TICK_MILLIS = 200;

    @Parameters(paramLabel = "FILE", description = "A file of one record.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print it as JSON.")
    private boolean json;

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public Integer call() throws InterruptedException {
        Catalog catalog = common.catalog();
        int threads = Runtime.getRuntime().availableProcessors();
        Match match;
        Reviewer reviewer;
        try (RecordReader reader = RecordReader.open(file)) {
            MatchRecord record = reader.only();
            Game game = catalog.game(record.game());
            match = Match.replay(game, record, Chance.seeded(0));
            reviewer = new Reviewer(game, record, catalog.bots(), threads);
        } catch (InputException | RulesException e) {
            throw new InputException(
                    common.words("parlour.replay").message("replay.refused", file.toString(), 0, e), e);
        }
        Review review = finish(reviewer, threads);
        if (json) {
            System.out.println(
                    Printable.json(ReviewJson.of(review, match.words().in(common.language()))));
        } else {
            try (Console console = Console.open()) {
                console.say(new ReviewText(review, match, common, file).lines(console.columns()));
            }
        }
        return 0;
    }

    private static Review finish(Reviewer reviewer, int threads) throws InterruptedException {
        CompletableFuture<?> all = CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(
                        () -> reviewer.work(), work -> new Thread(work, "parlour-review").start()))
                .limit(threads)
                .toArray(CompletableFuture<?>[]::new));
        try (ProgressBar bar = ProgressBars.ifWatched("review", 100)) {
            while (!all.isDone()) {
                Thread.sleep(TICK_MILLIS);
                Optional.ofNullable(bar).ifPresent(shown -> shown.stepTo(Math.round(100 * reviewer.progress())));
            }
            all.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        return reviewer.result();
    }
}
