package org.parlour.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.api.Context;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.State;
import org.parlour.engine.simulation.Simulation;

class ReportPageTest {
    private static final String MARKUP = "<b>{{title}} & \"";

    /** A gate whose rules tag and count in words that look like HTML and like a template. */
    private static final class Marked implements Game {
        private final Gate gate = new Gate();

        @Override
        public Info info() {
            return gate.info();
        }

        @Override
        public State<?> start(Setup setup, Context context) {
            context.tag(Seat.FIRST, MARKUP, MARKUP);
            context.tag(Seat.of(1), MARKUP, "plain");
            context.count(Seat.FIRST, MARKUP, 1);
            return gate.start(setup, context);
        }
    }

    @Test
    void aGamesWordsStayText() {
        String escaped = "&lt;b&gt;{{title}} &amp; &quot;";

        assertThat(page())
                .doesNotContain("<b>")
                .contains(
                        "<li>Among random bots: By " + escaped,
                        "<h2>Wins by " + escaped + "</h2>",
                        "<th scope=\"row\">" + escaped + "</th>",
                        "<h3>" + escaped + "</h3>");
    }

    @Test
    void itKnowsItsOwnPage(@TempDir Path folder) throws IOException {
        assertThat(page()).startsWith("<!doctype html>").endsWith("</html>\n");
        assertThat(Report.isPage(Files.writeString(folder.resolve("page.html"), page())))
                .isTrue();
    }

    private static String page() {
        Simulation simulation = Simulation.of(new Marked(), 1, "random", "random");
        StringBuilder page = new StringBuilder();
        Report.of(simulation, 200, simulation.play(0, 200), Duration.ofSeconds(1), Locale.ENGLISH)
                .writePage(page::append);
        return page.toString();
    }
}
