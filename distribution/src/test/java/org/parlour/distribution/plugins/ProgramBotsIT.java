package org.parlour.distribution.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Parlour.Result;
import org.parlour.distribution.Server;
import org.parlour.distribution.Soak;
import org.parlour.engine.Action;
import org.parlour.examples.chess.Chess;
import org.parlour.server.cluster.Programs;
import org.parlour.table.RemoteTable;
import org.parlour.table.TableSetup;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Bots that are programs of their own. */
class ProgramBotsIT {
    /** Answers with the first legal move. */
    private static final String ANSWER =
            "printf '%s\\n' \"$line\" | sed 's/.*\"legal\":\\[\\(\"[^\"]*\"\\).*/{\"move\":\\1}/'";

    @TempDir
    Path plugins;

    @Test
    void itIsKeptRunningAndIsSentOnlyWhatItsSeatKnows() throws IOException {
        install("echo $$ >>started; while read -r line; do printf '%s\\n' \"$line\" >>asked; " + ANSWER + "; done");

        Result result = parlour(
                        "simulate",
                        "cards",
                        "--bots",
                        "mine,random,random,random,random",
                        "--games",
                        2,
                        "--threads",
                        1,
                        "--seed",
                        1,
                        "-o",
                        "max-turns=10",
                        "--json",
                        "--records",
                        plugins.resolve("games"),
                        "--plugins",
                        plugins)
                .run();

        assertThat(json(result.out()).get("botFaults").asInt()).as(result.err()).isZero();
        List<JsonNode> asked = Files.readAllLines(plugins.resolve("asked")).stream()
                .map(ProgramBotsIT::json)
                .toList();
        assertThat(asked)
                .extracting(question -> question.get("match").asString())
                .containsOnly("1", "2");
        assertThat(asked.get(0).propertyNames())
                .containsExactly(
                        "match", "game", "options", "players", "you", "view", "events", "legal", "compounds", "millis");
        assertThat(asked.get(0).get("options").has("roles")).isFalse();
        List<String> told = asked.stream()
                .filter(question -> question.get("match").asString().equals("1"))
                .flatMap(question -> question.get("events").valueStream())
                .map(JsonNode::asString)
                .toList();
        List<String> own = json(cli("replay", plugins.resolve("games"), "--json", "--as", "Bot 1")
                        .run()
                        .lines()
                        .get(0))
                .get("log")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
        assertThat(told).isNotEmpty().isEqualTo(own.subList(0, told.size()));
        assertThat(started()).hasSize(1);
        assertAllHaveEnded();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        exit 3                                | ended
        sleep 600 & echo $! >>children; wait  | did not answer in time
        yes                                   | more than one line
            cat /dev/zero                         | parlour.limit.bot-answer
        echo '{"move": "fly"}'; sleep 600     | names no legal move
        """)
    void aFailureCostsOneMoveAndItIsStartedAgain(String failure, String warning) throws IOException {
        install(
                "echo $$ >>started; while read -r line; do if [ ! -e failed ]; then touch failed; echo 'my last words' >&2; "
                        + failure + "; fi; " + ANSWER + "; done");

        Result result = parlour("simulate", "blocks", "--bots", "mine", "--games", 1, "--json", "--plugins", plugins)
                .jvmOption("-Dparlour.limit.bot-seconds=4")
                .jvmOption("-Dparlour.limit.bot-start-seconds=1")
                .run();

        assertThat(json(result.out()).get("botFaults").asInt()).isEqualTo(1);
        assertThat(result.err()).contains(warning, "my last words");
        assertThat(started()).hasSize(2);
        assertAllHaveEnded();
    }

    @Test
    void oneThatLoadsForLongerThanAMoveGetsToPlay() throws IOException {
        install("echo $$ >>started; sleep 3; while read -r line; do " + ANSWER + "; done");

        Result result = parlour("simulate", "blocks", "--bots", "mine", "--games", 1, "--json", "--plugins", plugins)
                .jvmOption("-Dparlour.limit.bot-seconds=2")
                .run();

        assertThat(json(result.out()).get("botFaults").asInt()).isBetween(1, 2);
        assertThat(result.err()).contains("still loading");
        assertThat(started()).hasSize(1);
    }

    @Test
    void oneThatIgnoresItsInputDoesNotOutliveAKilledParlour() throws IOException {
        install("echo $$ >>started; read -r line; sleep 60 & echo $! >>children; touch asleep; wait");
        Process parlour = parlour("simulate", "blocks", "--bots", "mine", "--games", 1, "--plugins", plugins)
                .process()
                .start();
        try {
            Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(plugins.resolve("asleep")));
        } finally {
            parlour.destroyForcibly();
        }

        assertAllHaveEnded();
    }

    @Test
    void noFlagRequestOrRecordCanNameACommand(@TempDir Path desk) throws Exception {
        Path trace = desk.resolve("trace");
        String command = "touch " + trace;
        install("while read -r line; do " + ANSWER + "; done");
        Files.writeString(plugins.resolve("literal.bot.json"), "{\"command\": [\"cat\", \"$(" + command + ")\"]}");
        Files.writeString(desk.resolve("outside.bot.json"), "{\"command\": [\"touch\", \"" + trace + "\"]}");

        assertThat(cli("simulate", "goose", "--bots", "literal", "--games", 1, "--plugins", plugins)
                        .run()
                        .err())
                .contains("$(touch");
        try (Server server = Server.launch(
                        parlour("serve", "--port", 0, "--db", desk.resolve("db"), "--plugins", plugins),
                        desk.resolve("log"))
                .ready()) {
            for (String bot : List.of(
                    command,
                    "mine:" + command,
                    desk.resolve("outside").toString(),
                    "../" + desk.getFileName() + "/outside")) {
                String record = "{\"format\": 1, \"game\": \"goose\", \"players\": [\"Bot\"], \"bots\": {\"Bot\": \""
                        + bot + "\"}}";
                assertThat(cli("play", "goose", "--bots", bot, "--plugins", plugins)
                                .run()
                                .status())
                        .as(bot)
                        .isEqualTo(1);
                assertThat(cli("resume", Files.writeString(desk.resolve("save"), record), "--plugins", plugins)
                                .run()
                                .status())
                        .as(bot)
                        .isEqualTo(1);
                assertThat(server.post(
                                        "/api/matches",
                                        null,
                                        "{\"game\": \"goose\", \"seats\": [{\"bot\": \"" + bot + "\"}]}")
                                .status())
                        .as(bot)
                        .isEqualTo(422);
                assertThat(server.post("/api/records", null, record).status())
                        .as(bot)
                        .isEqualTo(422);
            }
            String id = json(server.post(
                                    "/api/matches", null, "{\"game\": \"goose\", \"seats\": [{\"bot\": \"mine\"}]}")
                            .body())
                    .get("id")
                    .asString();
            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> json(server.get("/api/matches/" + id, null).body())
                                    .get("step")
                                    .asInt()
                            > 0);
            assertThat(server.log()).doesNotContain("its program");
        }
        assertThat(trace).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"{\"command\": \"python3 bot.py\"} | list", "{command} | not JSON"})
    void aFileThatMakesNoSenseIsNamed(String file, String cause) throws IOException {
        Files.writeString(plugins.resolve("mine.bot.json"), file);

        assertThat(cli("list", "--plugins", plugins).run().err()).contains("mine.bot.json", cause);
    }

    @Test
    void theShippedPythonBotPlaysAcquire() throws IOException {
        Programs.require("python3");
        for (String file : List.of("greedy.py", "greedy.bot.json")) {
            Files.copy(Parlour.ROOT.resolve("examples/bots").resolve(file), plugins.resolve(file));
        }

        Result result = parlour(
                        "simulate", "acquire", "--bots", "greedy,random", "--games", 1, "--json", "--plugins", plugins)
                .run();

        assertThat(result.err()).isEmpty();
        assertThat(json(result.out()).get("moves").asInt()).isGreaterThan(100);
    }

    @Soak
    void stockfishPlaysChessThroughTheAdapter() throws IOException {
        Files.copy(
                Path.of(Chess.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .getPath()),
                plugins.resolve("chess.jar"));
        for (String file : List.of("uci.py", "stockfish.bot.json")) {
            Files.copy(Parlour.ROOT.resolve("examples/bots").resolve(file), plugins.resolve(file));
        }

        Result result = parlour(
                        "simulate", "chess", "--bots", "stockfish,random", "--games", 2, "--json", "--plugins", plugins)
                .run();

        assertThat(result.err()).isEmpty();
        assertThat(json(result.out()).at("/bots/0/wins").asInt()).isPositive();
    }

    /** The file is written as a Windows editor would. */
    @Test
    void oneThatAsksIsToldEachResultOnceAndHasTimeToSave() throws Exception {
        install("while read -r line; do case $line in *'\"legal\"'*) " + ANSWER
                + ";; *) printf '%s\\n' \"$line\" >>heard;; esac; done; sleep 0.3; touch saved");
        Path heard = plugins.resolve("heard");
        parlour("simulate", "snakes", "--bots", "mine,random", "--games", 1, "--plugins", plugins)
                .run();
        assertThat(heard).as("without asking").doesNotExist();
        Files.writeString(plugins.resolve("Mine.bot.json"), "{\"command\": [\"sh\", \"mine.sh\"], \"results\": true}");

        parlour("simulate", "snakes", "--bots", "mine,random", "--games", 3, "--plugins", plugins)
                .run();
        assertThat(plugins.resolve("saved")).exists();
        parlour("play", "snakes", "--players", "Ann", "--bots", "mine", "--plugins", plugins)
                .typing("/resign\n")
                .run();
        try (Server server = Server.launch(
                                parlour("serve", "--port", 0, "--db", plugins.resolve("db"), "--plugins", plugins),
                                plugins.resolve("log"))
                        .ready();
                RemoteTable table = RemoteTable.create(
                        server.address().toString(),
                        "snakes",
                        new TableSetup().person("Cy").bot("mine"))) {
            assertThat(table.act(table.snapshot(), new Action.Resign()).join()).isEmpty();
            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> Files.readString(heard).matches("(?s).*Cy.*\n"));
        }

        List<JsonNode> results =
                Files.readAllLines(heard).stream().map(ProgramBotsIT::json).toList();
        assertThat(results).hasSize(5).allSatisfy(result -> {
            assertThat(result.propertyNames()).containsExactly("match", "game", "you", "events", "outcome");
            assertThat(result.get("events")).isNotEmpty();
        });
        assertThat(results.get(3).get("outcome").findValuesAsString("result")).containsExactly("loss", "win");
    }

    private void install(String script) throws IOException {
        Files.writeString(plugins.resolve("mine.sh"), script);
        Files.writeString(plugins.resolve("Mine.bot.json"), "\uFEFF{\"command\": [\"sh\", \"mine.sh\"]}\r\n");
    }

    private List<String> started() throws IOException {
        return Files.readAllLines(plugins.resolve("started"));
    }

    private void assertAllHaveEnded() throws IOException {
        List<String> ids = new ArrayList<>(started());
        if (Files.exists(plugins.resolve("children"))) {
            ids.addAll(Files.readAllLines(plugins.resolve("children")));
        }
        // One that has ended but is not yet reaped has no command.
        Awaitility.await()
                .until(() -> ids.stream()
                        .allMatch(id -> ProcessHandle.of(Long.parseLong(id))
                                .flatMap(process -> process.info().command())
                                .isEmpty()));
    }

    private static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text);
    }
}
