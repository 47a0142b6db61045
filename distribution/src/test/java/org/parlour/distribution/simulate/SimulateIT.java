package org.parlour.distribution.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.distribution.Cli;
import org.parlour.distribution.Parlour.Result;
import org.parlour.distribution.Soak;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class SimulateIT {
    @TempDir
    Path folder;

    @Test
    void aSeedGivesTheSameJsonWithAnyThreadsAndWithRecords() {
        String games = "acquire --bots mcts:3,random,random --games 9 --seed 5 --json";
        ObjectNode one = json(simulate(games + " --threads 1").run().out());
        ObjectNode three = json(
                simulate(games + " --threads 3 --records games.jsonl").run().out());

        assertThat(one.remove("seconds").asDouble()).isPositive();
        three.remove("seconds");
        assertThat(three).isEqualTo(one);
        assertThat(one.propertyNames()).contains("games", "moves", "draws", "unfinished", "seats", "bots");
        assertThat(one.get("bots").findValuesAsString("name")).containsExactly("mcts:3", "random", "random");

        Result replayed = cli("replay", folder.resolve("games.jsonl"), "--json").run();
        assertThat(replayed.status()).isZero();
        assertThat(replayed.lines()).hasSize(9);
        assertThat(replayed.lines().stream()
                        .mapToInt(line -> json(line).get("steps").size())
                        .sum())
                .isEqualTo(one.get("moves").asInt());
    }

    @Test
    void printsATableAndWritesAPageThatNeedsNothingElse() throws IOException {
        Result result = simulate(
                        "goose --bots random,random --games 2000 -o variant=classic --report goose.html --lang en")
                .run();

        assertThat(result.err()).isEmpty();
        assertThat(result.out())
                .contains("2,000 games", "--seed", "variant=classic", "moves on average")
                .containsPattern("Seat 2 +\\d+ +\\d\\d\\.\\d% \\(\\d\\d\\.\\d% to \\d\\d\\.\\d%\\)")
                .containsPattern("Bot 2: random +\\d+")
                .containsPattern("Draws +\\d{3} ");
        assertThat(Files.readString(folder.resolve("goose.html")))
                .contains("Wins by seat", "Game length", "Scores by seat", "<svg")
                .doesNotContain("Wins by bot", "src=", "href=", "url(", "<script", "NaN");
    }

    @Soak
    void theCardGameSaysWhichRoleWins() throws IOException {
        String games = "cards --bots random,random,random,random,random --games 300 --seed 1";

        JsonNode roles =
                json(simulate(games + " --json --csv seats.csv").run().out()).at("/tags/role");
        Result told = parlour(command(games + " --report cards.html --lang en"))
                .jvmOption("-Dparlour.limit.check-seconds=1")
                .run();

        assertThat(roles.propertyNames()).containsExactly("king", "loyalist", "rebel", "spy");
        assertThat(roles.at("/rebel/seats").asInt()).isEqualTo(600);
        assertThat(Files.readAllLines(folder.resolve("seats.csv")))
                .hasSize(1 + 5 * 300)
                .filteredOn(row -> row.contains(",win,") && row.endsWith(",king"))
                .hasSize(roles.at("/king/wins").asInt());
        assertThat(told.out()).containsPattern("By role, rebel wins .*, more than chance explains: spy wins");
        assertThat(Files.readString(folder.resolve("cards.html")))
                .containsSubsequence("Findings", "By role, rebel wins", "Wins by seat", "Wins by role");
    }

    @Test
    void withNoMoreWordsItSeatsBotsThatTryToWinAndWorthIsInTheJson() {
        JsonNode results =
                json(simulate("acquire --games 4 --seed 1 --worth --json").run().out());

        assertThat(results.get("bots").findValuesAsString("name")).containsExactly("quick", "quick");
        assertThat(results.get("kinds").propertyNames()).noneMatch(kind -> kind.startsWith("place "));
        assertThat(results.at("/worth/buy Tower").propertyNames()).containsExactly("change", "interval");
    }

    @Test
    void aSweepPlaysWhatEachSettingWouldAlone() {
        String games = "snakes -o board=plain --games 500 --seed 3 --json";

        List<ObjectNode> lines =
                simulate(games + " --bots random --vary squares=20,30 --vary-players 1,3").run().lines().stream()
                        .map(SimulateIT::json)
                        .toList();
        ObjectNode alone = json(simulate(games + " --bots random,random,random -o squares=30")
                .run()
                .out());

        assertThat(lines)
                .extracting(line -> line.get("seats").size() + " "
                        + line.at("/options/squares").asString())
                .containsExactly("1 20", "1 30", "3 20", "3 30");
        lines.get(3).remove("seconds");
        alone.remove("seconds");
        assertThat(lines.get(3)).isEqualTo(alone);
    }

    @Test
    void aSweepSaysWhichSettingIsTheMostEven() throws IOException {
        Result result = simulate(
                        "snakes --bots random,random --games 3000 --seed 1 --vary start=1\\,1,95\\,1,1\\,95 --report sweep.html")
                .run();

        assertThat(result.out())
                .as(result.err())
                .contains("The most even is start=1,1,", "Every other setting is less even, by more than noise.");
        assertThat(Files.readString(folder.resolve("sweep.html")))
                .contains("<details open><summary>start&#x3D;1,1<", "shorter is more even");
    }

    @Test
    void aGameForPointsShowsScoresAndNoWins() {
        assertThat(simulate("blocks --bots random --games 50 --lang zh").run().out())
                .contains("平均得分")
                .doesNotContain("胜局");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            goose --bots random --games 0                           | --games must be at least 1
            goose --bots random --games 5 --threads 0               | --threads cannot be 0
            goose --bots random --games 5 --report none/page.html   | no such folder
            blocks --bots random --games 5 -o rows=4 -o rows=6      | rows is given twice
            blocks --bots random --games 5 --vary rows=6,1          | rows=1
            blocks --bots random --games 5 --csv kept.jsonl         | a file of their own
            blocks --bots random --games 5 -o rows=1                | 10
            """)
    void badInputIsRefusedAndLosesNothing(String arguments, String cause) throws IOException {
        Path kept = Files.writeString(folder.resolve("kept.jsonl"), "earlier games");
        Result result =
                simulate(arguments + " --records kept.jsonl --force --lang en").run();

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(cause).doesNotContain("Exception");
        assertThat(kept).hasContent("earlier games");
    }

    @Test
    @Timeout(value = 3, unit = TimeUnit.MINUTES)
    void aSignalEndsItWithTheResultsSoFar() throws IOException, InterruptedException {
        Path records = folder.resolve("games.jsonl");
        Process running = parlour(command("goose --bots random,random --games 1000000000 --json --records games.jsonl"))
                .process()
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            while (Stream.of(folder.toFile().listFiles()).allMatch(draft -> draft.length() == 0)) {
                assertThat(running.waitFor(10, TimeUnit.MILLISECONDS)).isFalse();
            }
            // The JVM treats this as it does Ctrl-C. Process.destroy would also close the output.
            running.toHandle().destroy();
            JsonNode soFar = json(new String(running.getInputStream().readAllBytes(), UTF_8));

            assertThat(Files.readAllLines(records))
                    .isNotEmpty()
                    .hasSize(soFar.get("games").asInt())
                    .allMatch(line -> line.endsWith("}"));
            assertThat(folder.toFile().list()).containsExactly("games.jsonl");
        } finally {
            running.destroyForcibly();
        }
    }

    @Test
    void memoryDoesNotGrowWithTheGames() {
        Result result = parlour(command("snakes --bots random,random --games 2000000 --json"))
                .env("JAVA_OPTS", "-Xmx16m")
                .run();
        assertThat(json(result.out()).get("games").asLong()).isEqualTo(2_000_000);
    }

    @Soak
    void theReportOfTheLargestSweepFitsASmallHeap() throws IOException {
        Result result = parlour(
                        command("snakes --bots random --games 200 --seed 1 -o board=plain --vary squares=101..350"
                                + " --vary-players 5,6,7,8 --report sweep.html"))
                .env("JAVA_OPTS", "-Xmx128m")
                .run();

        assertThat(result.status()).as(result.err()).isZero();
        try (Stream<String> lines = Files.lines(folder.resolve("sweep.html"))) {
            assertThat(lines.filter(line -> line.contains("<summary>")).count()).isEqualTo(1000);
        }
    }

    private Cli simulate(String arguments) {
        return cli(command(arguments));
    }

    /** The files that it names are in the test's folder. */
    private Object[] command(String arguments) {
        return Stream.of(("simulate " + arguments).split(" ", 0))
                .map(word -> word.matches(".*\\.(jsonl|html|csv)") ? folder.resolve(word) : word)
                .toArray();
    }

    private static ObjectNode json(String text) {
        return (ObjectNode) JsonMapper.shared().readTree(text);
    }
}
