package org.parlour.launcher.simulate;

import static java.util.stream.Collectors.joining;
import static org.parlour.launcher.simulate.Charts.escape;
import static org.parlour.launcher.simulate.Summary.format;

import java.util.ArrayList;
import java.util.List;
import org.parlour.engine.simulation.Distribution;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.text.Folder;
import org.parlour.launcher.simulate.Summary.Row;

/** The page that {@code simulate --report} writes. It needs no other file and has no script. */
final class Report {
    private static final String PAGE = """
            <!doctype html>
            <html lang="%s">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%s</title>
            <style>
            %s</style>
            </head>
            <body>
            <header><h1>%2$s</h1>%s</header>
            <main>
            %s
            </main>
            <footer>%s</footer>
            </body>
            </html>""";

    private record Count(String label, long count) {}

    private final Summary summary;
    private final Results results;

    private Report(Summary summary) {
        this.summary = summary;
        this.results = summary.results();
    }

    static String of(Summary summary) {
        Report report = new Report(summary);
        return format(
                PAGE,
                summary.language().getLanguage().equals("zh") ? "zh" : "en",
                report.say("report.title", summary.gameName()),
                Folder.of(Report.class, "_simulate").read("report.css").orElseThrow(),
                paragraphs("<p>", summary.heading()) + paragraphs("<p class=\"warning\">", summary.warnings()),
                String.join("\n", report.sections()),
                report.say("report.method"));
    }

    private List<String> sections() {
        List<String> sections = new ArrayList<>();
        if (summary.hasWins()) {
            sections.add(section("report.seats", shares(wins(summary.seats()))));
            sections.add(section("report.bots", shares(wins(summary.bots()))));
        }
        if (summary.hasWins() || results.unfinished() > 0) {
            sections.add(section("report.endings", shares(endings())));
        }
        Distribution lengths = results.lengths();
        if (lengths.count() > 0) {
            sections.add(section("report.length", figure(summary.length(), lengths, lengths.min(), lengths.max())));
        }
        if (summary.hasScores()) {
            sections.add(section("report.scores.bots", scores(summary.bots())));
        }
        if (summary.hasScores() && results.seats().size() > 1) {
            sections.add(section("report.scores.seats", scores(summary.seats())));
        }
        return sections;
    }

    private static List<Count> wins(List<Row> rows) {
        return rows.stream()
                .map(row -> new Count(row.label(), row.standing().wins()))
                .toList();
    }

    private List<Count> endings() {
        return List.of(
                new Count(
                        summary.words().say("report.decided"), results.lengths().count() - results.draws()),
                new Count(summary.words().say("simulate.draws"), results.draws()),
                new Count(summary.words().say("simulate.unfinished"), results.unfinished()));
    }

    private String shares(List<Count> counts) {
        return counts.stream()
                .map(each -> format(
                        "<tr><th scope=\"row\">%s</th><td class=\"bar\">%s</td><td>%,d</td><td>%s</td></tr>",
                        escape(each.label),
                        Charts.bar(results.share(each.count)),
                        each.count,
                        escape(summary.share(each.count))))
                .collect(joining("\n", "<table>", "</table>"));
    }

    private String scores(List<Row> rows) {
        List<Distribution> all =
                rows.stream().map(row -> row.standing().scores()).toList();
        int min = all.stream().mapToInt(Distribution::min).min().orElseThrow();
        int max = all.stream().mapToInt(Distribution::max).max().orElseThrow();
        return rows.stream()
                .map(row -> {
                    Distribution scores = row.standing().scores();
                    String caption = summary.words()
                            .say("report.score", row.label(), summary.mean(scores), summary.range(scores));
                    return figure(caption, scores, min, max);
                })
                .collect(joining("\n", "<div class=\"figures\">", "</div>"));
    }

    private String figure(String caption, Distribution numbers, int min, int max) {
        return "<figure><figcaption>" + escape(caption) + "</figcaption>"
                + Charts.histogram(numbers, min, max, summary.words()) + "</figure>";
    }

    private String section(String titleKey, String body) {
        return "<section><h2>" + say(titleKey) + "</h2>" + body + "</section>";
    }

    private String say(String key, Object... args) {
        return escape(summary.words().say(key, args));
    }

    private static String paragraphs(String tag, List<String> lines) {
        return lines.stream().map(line -> tag + escape(line) + "</p>").collect(joining());
    }
}
