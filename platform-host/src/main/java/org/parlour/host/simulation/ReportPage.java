package org.parlour.host.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.parlour.host.simulation.Charts.escape;
import static org.parlour.host.simulation.Summary.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.parlour.engine.input.SupportedLanguages;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;

/** The page that {@code simulate --report} writes. It needs no other file and has no script. */
final class ReportPage {
    private static final String HEAD = """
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
            """;

    /** More than the head's length. */
    private static final int RECOGNISED_BYTES = 1 << 16;

    private ReportPage() {}

    /** Whether a file is a page with this one's own style sheet. */
    static boolean isEarlierOutput(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(RECOGNISED_BYTES), UTF_8).contains("</title>\n<style>\n" + styles());
        } catch (IOException e) {
            return false;
        }
    }

    static void write(Summary summary, Consumer<String> page) {
        page.accept(head(summary, summary.heading(), summary.warnings()));
        page.accept(ReportSections.of(summary));
        page.accept(foot(summary.words()));
    }

    /** Writes one setting at a time, since a large sweep's page would not fit in memory. */
    static void write(Comparison sweep, Consumer<String> page) {
        Words words = sweep.first().words();
        List<String> warnings = sweep.summaries().stream()
                .flatMap(summary -> summary.warnings().stream())
                .distinct()
                .toList();
        page.accept(head(sweep.first(), sweep.heading(), warnings));
        page.accept(ReportSections.findings(words, sweep.findings()));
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
            page.accept(ReportSections.section(words.say("report.gaps"), Charts.bars(gaps, Charts.top(gaps))));
        }
        Optional<Summary> mostEven = sweep.mostEven();
        for (Summary summary : sweep.summaries()) {
            page.accept(format(
                    "<details%s><summary>%s</summary>%s</details>",
                    mostEven.equals(Optional.of(summary)) ? " open" : "",
                    escape(sweep.label(summary)),
                    ReportSections.of(summary)));
        }
        page.accept(foot(words));
    }

    private static String head(Summary summary, List<String> heading, List<String> warnings) {
        String language = summary.language().getLanguage();
        return format(
                HEAD,
                SupportedLanguages.codes().contains(language) ? language : "en",
                escape(summary.words().say("report.title", summary.gameName())),
                styles(),
                paragraphs("<p>", heading) + paragraphs("<p class=\"warning\">", warnings));
    }

    private static String foot(Words words) {
        return "\n</main>\n<footer>" + escape(words.say("report.method")) + "</footer>\n</body>\n</html>\n";
    }

    private static String styles() {
        return Folder.of(ReportPage.class, "parlour.report").read("report.css").orElseThrow();
    }

    private static String paragraphs(String tag, List<String> lines) {
        return lines.stream().map(line -> tag + escape(line) + "</p>").collect(joining());
    }
}
