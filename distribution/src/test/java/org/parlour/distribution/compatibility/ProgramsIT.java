package org.parlour.distribution.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Parlour.Result;
import org.parlour.server.cluster.Programs;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Programs and scripts that were written against a release. */
class ProgramsIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Released.ALL)
    void anUpgradedPluginCompilesPassesTheChecksAndPlays(Path release) throws IOException {
        Path plugins = Upgrade.rebuild(release, folder);

        Result check =
                cli("check", plugins.resolve("lanterns.jar"), "--games", 1).run();

        assertThat(check.status()).as(check.err()).isZero();
        assertPlays(plugins, "greedy");
    }

    @ParameterizedTest
    @MethodSource(Released.ALL)
    void aPluginThatWasCompiledThenPlaysOrIsToldItsUpgradeStep(Path release) throws IOException {
        Path plugins = release.resolve("plugins");
        if (!Upgrade.isNeeded(release)) {
            assertPlays(plugins, "greedy");
            return;
        }

        Result list = cli("list", "--plugins", plugins).run();

        assertThat(list.status()).isZero();
        assertThat(list.out()).contains("goose").doesNotContain("lanterns");
        assertThat(list.err())
                .contains("lanterns.jar", "older Parlour API", "Delete .keepingCase() and build it again");
    }

    @ParameterizedTest
    @MethodSource(Released.AFTER_FIRST)
    void anOutsideBotStillPlays(Path release) throws IOException {
        Programs.require("python3");
        assertPlays(Upgrade.plugins(release, folder), "first");
    }

    @ParameterizedTest
    @MethodSource(Released.WITH_MODELS)
    void aStoredModelStillKnowsItsGame(Path release) throws IOException {
        Path plugins = Upgrade.plugins(release, folder);
        Result run = cli(
                        "simulate",
                        "lanterns",
                        "--bots=quick,random",
                        "--games=100",
                        "--seed=1",
                        "--json",
                        "--plugins",
                        plugins)
                .run();

        assertThat(run.err()).isEmpty();
        assertThat(JsonMapper.shared().readTree(run.out()).at("/bots/0/wins").asInt())
                .isGreaterThan(85);
    }

    @ParameterizedTest
    @MethodSource(Released.ALL)
    void aFrontEndCompilesAndRuns(Path release) throws Exception {
        String jars = Parlour.HOME.resolve("lib/*") + File.pathSeparator + Parlour.HOME.resolve("games/*");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        jars,
                        release.resolve("front-end/FrontEnd.java").toString(),
                        folder.resolve("save.json").toString())
                .redirectErrorStream(true)
                .start();

        assertThat(java.inputReader().lines()).isEqualTo(Files.readAllLines(release.resolve("front-end/output.txt")));
        assertThat(java.waitFor()).isZero();
    }

    @ParameterizedTest
    @MethodSource(Released.ALL)
    void everyCommandKeepsItsFlags(Path release) throws IOException {
        List<String> commands = Files.readAllLines(release.resolve("flags.txt"));
        assertThat(commands).isNotEmpty();
        for (String line : commands) {
            List<String> words = List.of(line.split(" ", -1));
            String help = cli(words.get(0), "--help", "--lang=en").run().out();

            assertThat(help.split("[^\\w-]+", -1)).as(words.get(0)).containsAll(words);
        }
    }

    private static void assertPlays(Path plugins, String bot) {
        Result run = cli(
                        "simulate",
                        "lanterns",
                        "--bots=" + bot + ",mcts:5",
                        "--games=20",
                        "--json",
                        "--plugins",
                        plugins)
                .run();

        assertThat(run.err()).isEmpty();
        JsonNode results = JsonMapper.shared().readTree(run.out());
        assertThat(results.path("games").asInt()).isEqualTo(20);
        assertThat(List.of("faults", "botFaults", "unfinished"))
                .allMatch(count -> results.required(count).asInt() == 0);
    }
}
