package org.parlour.host.simulation;

import static org.parlour.host.simulation.Summary.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.engine.simulation.Distribution;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.text.Words;
import org.parlour.host.simulation.BarChart.Bar;
import org.parlour.host.simulation.Summary.Row;

/** Chooses the sections of a report's page. One with nothing to show is left out. */
final class ReportSections {
    private final Summary summary;
    private final Results results;
    private final Words words;
    private final List<Section> sections = new ArrayList<>();

    private ReportSections(Summary summary) {
        this.summary = summary;
        this.results = summary.results();
        this.words = summary.words();
    }

    static List<Section> of(Summary summary) {
        ReportSections report = new ReportSections(summary);
        report.findings(Findings.of(summary));
        report.worth();
        report.arc();
        report.wins();
        report.counts();
        report.endings();
        report.scores();
        report.moves();
        return report.sections;
    }

    /** Those that compare the settings. */
    static List<Section> of(Comparison sweep) {
        ReportSections report = new ReportSections(sweep.first());
        report.findings(sweep.findings());
        report.gaps(sweep);
        return report.sections;
    }

    private void findings(List<String> sentences) {
        add(Section.ofFindings(words.say("report.findings"), sentences));
    }

    private void gaps(Comparison sweep) {
        List<Bar> bars = new ArrayList<>();
        for (Summary setting : sweep.comparable()) {
            bars.add(new Bar(sweep.label(setting), setting.gap(), "", setting.gapText()));
        }
        add(words.say("report.gaps"), BarChart.fitted(bars));
    }

    private void worth() {
        List<Bar> bars = summary.worth().stream()
                .map(kind -> new Bar(kind.getKey(), kind.getValue(), "", summary.points(kind.getValue())))
                .toList();
        add(words.say("report.worth"), BarChart.fitted(bars));
    }

    private void arc() {
        List<Optional<Estimate>> stages = results.arc().leaderWins();
        List<Bar> bars = new ArrayList<>();
        for (int stage = 0; stage < stages.size(); stage++) {
            String label = words.say("report.stage", 100 * stage / stages.size());
            stages.get(stage).ifPresent(wins -> bars.add(new Bar(label, wins, "", summary.share(wins))));
        }
        if (results.arc().decided().count() >= Findings.FEWEST_GAMES) {
            add(words.say("report.arc"), sharesOfWins(bars));
        }
    }

    private void wins() {
        if (!summary.hasWins()) {
            return;
        }
        add(words.say("report.seats"), wins(summary.seats()));
        if (!summary.hasOneKindOfBot()) {
            add(words.say("report.bots"), wins(summary.bots()));
        }
        results.tallies().tags().forEach((name, values) -> {
            List<Bar> bars = new ArrayList<>();
            values.forEach((value, tag) ->
                    bars.add(new Bar(value, tag.share(), format("%,d", tag.wins()), summary.share(tag.share()))));
            if (bars.size() > 1) {
                add(words.say("report.tag", name), sharesOfWins(bars));
            }
        });
    }

    private BarChart wins(List<Row> rows) {
        return sharesOfWins(rows.stream()
                .map(row -> share(row.label(), row.standing().wins()))
                .toList());
    }

    private void counts() {
        List<BarChart> charts = new ArrayList<>();
        results.tallies().counts().forEach((name, count) -> {
            List<Bar> bars = summary.hasWinnersAndOthers()
                    ? List.of(mean("simulate.winners", count.winners()), mean("simulate.others", count.others()))
                    : List.of(mean("simulate.mean", count.mean()));
            if (bars.stream().anyMatch(bar -> bar.figure().value() != 0)) {
                charts.add(BarChart.fitted(bars).named(name));
            }
        });
        add(Section.ofBars(words.say("report.counts"), charts));
    }

    private void endings() {
        Distribution lengths = results.lengths();
        if (results.draws() > 0 || results.unfinished() > 0) {
            List<Bar> bars = List.of(
                    share(words.say("report.decided"), lengths.count() - results.draws()),
                    share(words.say("simulate.draws"), results.draws()),
                    share(words.say("simulate.unfinished"), results.unfinished()));
            add(words.say("report.endings"), BarChart.shares(bars));
        }
        if (lengths.count() > 0 && lengths.min() < lengths.max()) {
            Histogram histogram = Histogram.of(summary.length(), lengths, lengths.min(), lengths.max(), words);
            add(Section.ofHistograms(words.say("report.length"), List.of(histogram)));
        }
    }

    private void scores() {
        if (summary.hasScores() && !summary.hasOneKindOfBot()) {
            add(Section.ofHistograms(words.say("report.scores.bots"), scores(summary.bots())));
        }
        if (summary.hasScores()) {
            add(Section.ofHistograms(words.say("report.scores.seats"), scores(summary.seats())));
        }
    }

    private List<Histogram> scores(List<Row> rows) {
        List<Distribution> all =
                rows.stream().map(row -> row.standing().scores()).toList();
        int min = all.stream().mapToInt(Distribution::min).min().orElseThrow();
        int max = all.stream().mapToInt(Distribution::max).max().orElseThrow();
        return rows.stream()
                .map(row -> {
                    Distribution scores = row.standing().scores();
                    String caption =
                            words.say("report.score", row.label(), Summary.mean(scores.mean()), summary.range(scores));
                    return Histogram.of(caption, scores, min, max, words);
                })
                .toList();
    }

    private void moves() {
        List<Bar> bars = new ArrayList<>();
        summary.kinds().forEach((name, kind) -> {
            double share = (double) kind.taken() / kind.open();
            bars.add(new Bar(
                    name,
                    new Estimate(share, share, share),
                    summary.percent(share),
                    words.say("report.taken", kind.taken(), kind.open())));
        });
        add(Section.ofBars(words.say("report.moves"), List.of(BarChart.shares(bars)))
                .withNote(summary.width()));
    }

    private BarChart sharesOfWins(List<Bar> bars) {
        return BarChart.shares(bars).withFairShare(summary.fairShare());
    }

    private Bar share(String label, long count) {
        return new Bar(label, results.share(count), format("%,d", count), summary.share(count));
    }

    private Bar mean(String key, Estimate mean) {
        return new Bar(words.say(key), mean, "", Summary.mean(mean));
    }

    private void add(String title, BarChart chart) {
        add(Section.ofBars(title, List.of(chart)));
    }

    private void add(Section section) {
        if (!section.isEmpty()) {
            sections.add(section);
        }
    }
}
