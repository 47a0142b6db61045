package org.parlour.host.simulation;

import static java.util.stream.Collectors.joining;
import static org.parlour.host.simulation.Charts.escape;
import static org.parlour.host.simulation.Summary.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.parlour.engine.simulation.Distribution;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.text.Words;
import org.parlour.host.simulation.Charts.Bar;
import org.parlour.host.simulation.Summary.Row;

/** One simulation's findings and charts, as HTML. */
final class ReportSections {
    private final Summary summary;
    private final Results results;
    private final Words words;
    private final StringBuilder html = new StringBuilder();

    private ReportSections(Summary summary) {
        this.summary = summary;
        this.results = summary.results();
        this.words = summary.words();
    }

    static String of(Summary summary) {
        ReportSections report = new ReportSections(summary);
        report.html.append(findings(summary.words(), Findings.of(summary)));
        report.worth();
        report.arc();
        report.wins();
        report.counts();
        report.endings();
        report.scores();
        report.moves();
        return report.html.toString();
    }

    static String findings(Words words, List<String> sentences) {
        return sentences.isEmpty()
                ? ""
                : section(
                        words.say("report.findings"),
                        sentences.stream()
                                .map(sentence -> "<li>" + escape(sentence) + "</li>")
                                .collect(joining("", "<ul>", "</ul>")));
    }

    static String section(String title, String body) {
        return "<section><h2>" + escape(title) + "</h2>" + body + "</section>\n";
    }

    private void worth() {
        List<Bar> bars = summary.worth().stream()
                .map(kind -> new Bar(kind.getKey(), kind.getValue(), "", summary.points(kind.getValue())))
                .toList();
        if (!bars.isEmpty()) {
            add("report.worth", Charts.bars(bars, Charts.top(bars)));
        }
    }

    private void arc() {
        List<Optional<Estimate>> stages = results.arc().leaderWins();
        List<Bar> bars = new ArrayList<>();
        for (int stage = 0; stage < stages.size(); stage++) {
            String label = words.say("report.stage", 100 * stage / stages.size());
            stages.get(stage).ifPresent(wins -> bars.add(new Bar(label, wins, "", summary.share(wins))));
        }
        if (results.arc().decided().count() >= Findings.FEWEST_GAMES && !bars.isEmpty()) {
            add("report.arc", Charts.shares(bars, summary.fairShare()));
        }
    }

    private void wins() {
        if (!summary.hasWins()) {
            return;
        }
        add("report.seats", wins(summary.seats()));
        if (!summary.hasOneKindOfBot()) {
            add("report.bots", wins(summary.bots()));
        }
        results.tallies().tags().forEach((name, values) -> {
            List<Bar> bars = new ArrayList<>();
            values.forEach((value, tag) ->
                    bars.add(new Bar(value, tag.share(), format("%,d", tag.wins()), summary.share(tag.share()))));
            if (bars.size() > 1) {
                html.append(section(words.say("report.tag", name), Charts.shares(bars, summary.fairShare())));
            }
        });
    }

    private String wins(List<Row> rows) {
        return Charts.shares(
                rows.stream()
                        .map(row -> share(row.label(), row.standing().wins()))
                        .toList(),
                summary.fairShare());
    }

    private void counts() {
        StringBuilder charts = new StringBuilder();
        results.tallies().counts().forEach((name, count) -> {
            List<Bar> bars = summary.hasWinnersAndOthers()
                    ? List.of(mean("simulate.winners", count.winners()), mean("simulate.others", count.others()))
                    : List.of(mean("simulate.mean", count.mean()));
            if (bars.stream().anyMatch(bar -> bar.figure().value() != 0)) {
                charts.append("<h3>").append(escape(name)).append("</h3>").append(Charts.bars(bars, Charts.top(bars)));
            }
        });
        if (!charts.isEmpty()) {
            add("report.counts", charts.toString());
        }
    }

    private void endings() {
        Distribution lengths = results.lengths();
        if (results.draws() > 0 || results.unfinished() > 0) {
            add(
                    "report.endings",
                    Charts.bars(
                            List.of(
                                    share(words.say("report.decided"), lengths.count() - results.draws()),
                                    share(words.say("simulate.draws"), results.draws()),
                                    share(words.say("simulate.unfinished"), results.unfinished())),
                            1));
        }
        if (lengths.count() > 0 && lengths.min() < lengths.max()) {
            add("report.length", figure(summary.length(), lengths, lengths.min(), lengths.max()));
        }
    }

    private void scores() {
        if (summary.hasScores() && !summary.hasOneKindOfBot()) {
            add("report.scores.bots", scores(summary.bots()));
        }
        if (summary.hasScores()) {
            add("report.scores.seats", scores(summary.seats()));
        }
    }

    private String scores(List<Row> rows) {
        List<Distribution> all =
                rows.stream().map(row -> row.standing().scores()).toList();
        int min = all.stream().mapToInt(Distribution::min).min().orElseThrow();
        int max = all.stream().mapToInt(Distribution::max).max().orElseThrow();
        return rows.stream()
                .map(row -> {
                    Distribution scores = row.standing().scores();
                    String caption =
                            words.say("report.score", row.label(), Summary.mean(scores.mean()), summary.range(scores));
                    return figure(caption, scores, min, max);
                })
                .collect(joining("\n", "<div class=\"figures\">", "</div>"));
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
        if (!bars.isEmpty()) {
            add("report.moves", "<p>" + escape(summary.width()) + "</p>" + Charts.bars(bars, 1));
        }
    }

    private Bar share(String label, long count) {
        return new Bar(label, results.share(count), format("%,d", count), summary.share(count));
    }

    private Bar mean(String key, Estimate mean) {
        return new Bar(words.say(key), mean, "", Summary.mean(mean));
    }

    private String figure(String caption, Distribution numbers, int min, int max) {
        return "<figure><figcaption>" + escape(caption) + "</figcaption>" + Charts.histogram(numbers, min, max, words)
                + "</figure>";
    }

    private void add(String titleKey, String body) {
        html.append(section(words.say(titleKey), body));
    }
}
