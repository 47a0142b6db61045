package org.parlour.host.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.parlour.engine.input.SupportedLanguages;
import org.parlour.engine.text.Folder;

/** The page that {@code simulate --report} writes, from {@code page.mustache}. It needs no other file and has no script. */
final class ReportPage {
    /** More than the head's length. */
    private static final int RECOGNISED_BYTES = 1 << 16;

    /** @param settings a sweep's, which are made one at a time, since a large sweep's page would not fit in memory */
    private record Page(
            String language,
            String title,
            String styles,
            List<String> heading,
            List<String> warnings,
            List<Section> sections,
            Iterator<Setting> settings,
            String method) {}

    private record Setting(String label, boolean isOpen, List<Section> sections) {}

    private ReportPage() {}

    /** Whether a file is a page with this one's own style sheet. */
    static boolean isEarlierOutput(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(RECOGNISED_BYTES), UTF_8)
                    .contains("</title>\n<style>\n" + file("report.css"));
        } catch (IOException e) {
            return false;
        }
    }

    static void write(Summary summary, Consumer<String> out) {
        write(summary, summary.heading(), summary.warnings(), ReportSections.of(summary), Stream.empty(), out);
    }

    static void write(Comparison sweep, Consumer<String> out) {
        List<String> warnings = sweep.summaries().stream()
                .flatMap(summary -> summary.warnings().stream())
                .distinct()
                .toList();
        Optional<Summary> mostEven = sweep.mostEven();
        Stream<Setting> settings = sweep.summaries().stream()
                .map(summary -> new Setting(
                        sweep.label(summary), mostEven.equals(Optional.of(summary)), ReportSections.of(summary)));
        write(sweep.first(), sweep.heading(), warnings, ReportSections.of(sweep), settings, out);
    }

    private static void write(
            Summary first,
            List<String> heading,
            List<String> warnings,
            List<Section> sections,
            Stream<Setting> settings,
            Consumer<String> out) {
        String language = first.language().getLanguage();
        Page page = new Page(
                SupportedLanguages.codes().contains(language) ? language : "en",
                first.words().say("report.title", first.gameName()),
                file("report.css"),
                heading,
                warnings,
                sections,
                settings.iterator(),
                first.words().say("report.method"));
        Mustache.compiler()
                .strictSections(true)
                .emptyStringIsFalse(true)
                .withLoader(name -> new StringReader(file(name + ".mustache")))
                .loadTemplate("page")
                .execute(page, writer(out));
    }

    private static Writer writer(Consumer<String> out) {
        return new Writer() {
            @Override
            public void write(char[] text, int from, int length) {
                out.accept(new String(text, from, length));
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
    }

    private static String file(String name) {
        return Folder.of(ReportPage.class, "parlour.report").read(name).orElseThrow();
    }
}
