package org.parlour.launcher.simulate;

import static java.util.stream.Collectors.joining;
import static org.parlour.launcher.simulate.Charts.escape;
import static org.parlour.launcher.simulate.Summary.format;

import java.util.List;
import java.util.Optional;
import org.parlour.engine.input.SupportedLanguages;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;

/** The page that {@code simulate --report} writes. It needs no other file and has no script. */
final class ReportPage {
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

    private ReportPage() {}

    static String of(Summary summary) {
        return page(summary, summary.heading(), summary.warnings(), ReportSections.of(summary));
    }

    static String of(Comparison sweep) {
        Words words = sweep.first().words();
        StringBuilder body = new StringBuilder(ReportSections.findings(words, sweep.findings()));
        List<Charts.Bar> gaps = sweep.comparable().stream()
                .map(summary -> {
                    Estimate gap = summary.gap();
                    return new Charts.Bar(
                            sweep.label(summary),
                            new Estimate(gap.value(), Math.max(0, gap.low()), gap.high()),
                            "",
                            summary.figure(gap.value()) + " ± " + summary.figure(gap.high() - gap.value()));
                })
                .toList();
        if (!gaps.isEmpty()) {
            body.append(ReportSections.section(words.say("report.gaps"), Charts.bars(gaps, Charts.top(gaps))));
        }
        for (Summary summary : sweep.summaries()) {
            body.append(format(
                    "<details%s><summary>%s</summary>%s</details>",
                    sweep.mostEven().equals(Optional.of(summary)) ? " open" : "",
                    escape(sweep.label(summary)),
                    ReportSections.of(summary)));
        }
        return page(
                sweep.first(),
                sweep.heading(),
                sweep.summaries().stream()
                        .flatMap(summary -> summary.warnings().stream())
                        .distinct()
                        .toList(),
                body.toString());
    }

    private static String page(Summary summary, List<String> heading, List<String> warnings, String body) {
        String language = summary.language().getLanguage();
        return format(
                PAGE,
                SupportedLanguages.codes().contains(language) ? language : "en",
                escape(summary.words().say("report.title", summary.gameName())),
                Folder.of(ReportPage.class, "parlour.simulate")
                        .read("report.css")
                        .orElseThrow(),
                paragraphs("<p>", heading) + paragraphs("<p class=\"warning\">", warnings),
                body,
                escape(summary.words().say("report.method")));
    }

    private static String paragraphs(String tag, List<String> lines) {
        return lines.stream().map(line -> tag + escape(line) + "</p>").collect(joining());
    }
}
