package org.parlour.host.simulation;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Sweep;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;

/** What {@code simulate} says of one setting, or of a sweep of several. It is immutable. */
public final class Report {
    private final List<Summary> summaries;
    private final Optional<Comparison> comparison;

    private Report(List<Summary> summaries, Optional<Comparison> comparison) {
        this.summaries = summaries;
        this.comparison = comparison;
    }

    /**
     * Of one simulation.
     *
     * @param wanted how many games were asked for, which the report says if fewer were played
     */
    public static Report of(Simulation simulation, long wanted, Results results, Duration elapsed, Locale language) {
        Words words =
                Words.engine().with(Folder.of(Report.class, "parlour.report")).in(language);
        return new Report(
                List.of(new Summary(simulation, wanted, results, elapsed, words, language, FollowUp.NONE)),
                Optional.empty());
    }

    /**
     * Sets the reports of a sweep's simulations side by side.
     *
     * @param wanted how many simulations the sweep has
     */
    public static Report comparing(Sweep sweep, List<Report> reports, int wanted) {
        List<Summary> all =
                reports.stream().flatMap(report -> report.summaries.stream()).toList();
        return new Report(all, Optional.of(new Comparison(sweep, all, wanted)));
    }

    /**
     * The same after some smaller runs, of a few seconds each. They check what weak bots found against better ones, and measure what skill is worth.
     *
     * @param stop says whether to give up on them
     */
    public Report followedUp(int threads, BooleanSupplier stop) {
        FollowUp.Runner runner = new FollowUp.Runner(threads, stop);
        if (comparison.isEmpty()) {
            Summary only = summaries.get(0);
            boolean asksSkill = Findings.hasEnoughGames(only)
                    && only.hasChoices()
                    && only.hasOneKindOfBot()
                    && only.hasWinnersAndOthers();
            FollowUp runs = new FollowUp(
                    FollowUp.isWeak(only) && Findings.hasClaims(only) ? runner.stronger(only) : Optional.empty(),
                    asksSkill ? runner.amongRandom(only) : Optional.empty());
            return new Report(List.of(only.with(runs)), Optional.empty());
        }
        Comparison sweep = comparison.get();
        List<Summary> ends = sweep.mostEven()
                .filter(FollowUp::isWeak)
                .map(best -> List.of(best, sweep.leastEven().orElseThrow()))
                .orElse(List.of());
        List<Summary> checked = summaries.stream()
                .map(summary -> ends.contains(summary)
                        ? summary.with(new FollowUp(runner.stronger(summary), Optional.empty()))
                        : summary)
                .toList();
        return new Report(checked, Optional.of(new Comparison(sweep.sweep(), checked, sweep.wanted())));
    }

    /** Whether a file is a page that {@link #writePage} wrote. */
    public static boolean isPage(Path file) {
        return ReportPage.isEarlierOutput(file);
    }

    /** Sentences that say which differences are more than chance. */
    public List<String> findings() {
        return comparison.map(Comparison::findings).orElseGet(() -> Findings.of(summaries.get(0)));
    }

    /** Sentences about bots and rules that failed. */
    public List<String> warnings() {
        return summaries.stream()
                .flatMap(summary -> summary.warnings().stream())
                .toList();
    }

    /**
     * The tables and the findings as plain text.
     *
     * @param width says how many columns a cell takes. {@code String::length} does for Latin letters
     */
    public String text(ToIntFunction<String> width) {
        SummaryText text = new SummaryText(width);
        return comparison.map(text::of).orElseGet(() -> text.of(summaries.get(0)));
    }

    /** Writes an HTML page with charts, piece by piece. It needs no other file. */
    public void writePage(Consumer<String> out) {
        comparison.ifPresentOrElse(
                sweep -> ReportPage.write(sweep, out), () -> ReportPage.write(summaries.get(0), out));
    }
}
