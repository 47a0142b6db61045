package org.parlour.server.playtest;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.parlour.engine.Match;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Step;
import tools.jackson.databind.json.JsonMapper;

/** Writes a match as a JUnit test. */
final class TestWriter {
    private static final int LINES_ASSERTED = 3;

    private TestWriter() {}

    static String of(Match match) {
        MatchRecord record = match.record();
        List<String> body = new ArrayList<>();
        body.add("var game = scenario(new %s()).players(%s);"
                .formatted(match.game().getClass().getCanonicalName(), quoted(record.players())));
        record.options().forEach((key, value) -> body.add("game.option(%s);".formatted(quoted(List.of(key, value)))));
        if (!record.chance().isEmpty()) {
            body.add("game.dice(%s);".formatted(quoted(record.chance())));
        }
        for (Step step : record.steps()) {
            String dice = step.chance().isEmpty() ? "" : ".dice(%s)".formatted(quoted(step.chance()));
            body.add("game%s.playAs(%s);".formatted(dice, quoted(List.of(step.player(), step.move()))));
        }
        List<String> log = match.events(match.seats()).stream()
                .map(event -> match.words().say(event.text()))
                .toList();
        int from = Math.max(0, log.size() - LINES_ASSERTED);
        body.add("");
        body.add("assertEquals(List.of(%s), game.acting());"
                .formatted(quoted(match.phase().acting().toList().stream()
                        .map(match::name)
                        .toList())));
        body.add("assertEquals(List.of(%s), game.log().subList(%d, game.log().size()));"
                .formatted(quoted(log.subList(from, log.size())), from));
        String home = match.game().getClass().getPackageName();
        return (home.isEmpty() ? "" : "package " + home + ";\n\n")
                + """
                import static org.junit.jupiter.api.Assertions.assertEquals;
                import static org.parlour.testkit.Scenario.scenario;

                import java.util.List;
                import org.junit.jupiter.api.Test;

                class PlaytestTest {
                    @Test
                    void playsAsItDid() {
                %s    }
                }
                """.formatted(String.join("\n", body)
                        .replace(home.isEmpty() ? "new " : "new " + home + ".", "new ")
                        .indent(8)
                        .replaceAll("(?m)^ +$", ""));
    }

    /** JSON's strings are Java's too, as Jackson writes them. */
    private static String quoted(List<String> texts) {
        return texts.stream().map(JsonMapper.shared()::writeValueAsString).collect(Collectors.joining(", "));
    }
}
