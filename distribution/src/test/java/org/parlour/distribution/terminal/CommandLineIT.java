package org.parlour.distribution.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.distribution.Parlour.Result;

/** The commands that play nothing, and errors. */
class CommandLineIT {
    private static final String GOOD = """
            {"format":1,"game":"goose","players":["Ann"],"steps":[{"player":"Ann","move":"roll","chance":[1,2]}]}
            """;

    @TempDir
    Path folder;

    @Test
    void theListLoadsNeitherJacksonNorJLine() {
        Result result = parlour("list").env("JAVA_OPTS", "-verbose:class").run();
        assertThat(result.out())
                .contains("Game of the Goose, for 1 to 8 players", "] org.parlour.launcher.Main")
                .doesNotContain("] tools.jackson.", "] org.jline.");
    }

    @Test
    void theRulesHaveTheOptionsAndTheMoves() {
        Result result = cli("rules", "GOOSE").run();
        assertThat(result.out())
                .containsSubsequence("Game of the Goose", "variant=plain|bridge|kata|classic", "How moves are written")
                .doesNotContain("#", "`");
        assertThat(result.lines()).allMatch(line -> line.length() <= 80);
    }

    @Test
    void helpIsTranslated() {
        assertThat(cli("play", "--help", "--lang", "zh").run().out()).contains("开始一局游戏", "--players");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            play gose                         ; 1 ; Did you mean "goose"?
            play goose --players Ann,ann      ; 1 ; ann: already existing player
            play goose --save nowhere/a.json  ; 1 ; Cannot save to nowhere/a.json
            resume missing.json               ; 1 ; missing.json: It cannot be read
            pley                              ; 2 ; Did you mean "play"?
            play goose --seed x --lang zh     ; 2 ; --seed 应为整数
            --lang zh list                    ; 2 ; 命令之后
            """)
    void anErrorHasItsCauseAndItsStatus(String arguments, int status, String cause) {
        Result result = cli((Object[]) arguments.split(" ", -1)).run();
        assertThat(result.err()).contains(cause).doesNotContain("Exception", "\tat ");
        assertThat(result.status()).isEqualTo(status);
    }

    @Test
    void aRefusedRecordOrFileDoesNotStopTheOthers() throws IOException {
        Path three = Files.writeString(folder.resolve("three.json"), GOOD + GOOD.replace("roll", "jump") + GOOD);
        Result result = cli("replay", "missing.json", three, "--json").run();

        assertThat(result.lines())
                .extracting(line -> line.startsWith("{\"error\""))
                .containsExactly(true, false, true, false);
        assertThat(result.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("missing.json: "),
                        line -> assertThat(line).startsWith(three + ", record 2: Step 1: "));
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void aReplayShowsTheLogAndTheLastBoard() throws IOException {
        Path file = Files.writeString(folder.resolve("one.json"), GOOD);
        Result result = cli("replay", file).run();
        assertThat(result.out())
                .containsSubsequence("Ann rolls 1, 2. Ann moves from Start to 3", "3 @A", "Ann to play");
        assertThat(result.status()).isZero();
    }

    @Test
    void theSystemsLanguageIsUsedEvenIfItsLocaleIsNotInstalled() {
        Result run = parlour("play", "goose", "--players", "小明")
                .env("LC_ALL", "zh_XX.UTF-8")
                .run();

        assertThat(run.out()).contains("玩家列表：小明");
    }

    @Test
    void anOptionMayHaveAWideEqualsSignButMayNotBeGivenTwice() {
        Result twice = cli("play", "goose", "--players", "Ann", "-o", "start＝4", "-o", "start=5")
                .run();

        assertThat(twice.status()).isEqualTo(1);
        assertThat(twice.err()).contains("start is given twice");
    }

    @Test
    void aBadOptionIsRefusedBeforeAnyoneIsSeated() {
        Result run =
                cli("play", "goose", "--players", "Ann", "-o", "variant=odd").run();

        assertThat(run.err()).contains("The option variant cannot be");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aLimitThatIsNoNumberIsNotIgnored() {
        Result run =
                parlour("list").env("JAVA_OPTS", "-Dparlour.limit.plugin=128m").run();

        assertThat(run.err()).contains("parlour.limit.plugin takes a whole number from 1, with no unit");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aMisspeltLimitIsRefusedWithTheNearestName() {
        Result run = parlour("list").env("JAVA_OPTS", "-Dparlour.limit.stepz=5").run();

        assertThat(run.err()).contains("There is no limit parlour.limit.stepz. Did you mean \"steps\"?");
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aMisspeltPluginsFolderIsNamed() {
        Result run = cli("list", "--plugins", "plugnis").run();

        assertThat(run.err()).contains("There is no folder plugnis");
        assertThat(run.out()).contains("goose");
    }

    @Test
    void aFullDiskLeavesTheEarlierSaveWholeAndSaysSo(@TempDir Path disk) throws Exception {
        Path save = disk.resolve("race.json");
        cli("play", "goose", "--players", "Ann", "--save", save)
                .typing("roll\n")
                .run();
        String earlier = Files.readString(save);
        ProcessBuilder full = parlour("resume", save).process().redirectErrorStream(true);
        full.command().addAll(0, List.of("sh", "-c", "trap '' XFSZ; ulimit -f 0; echo roll | \"$@\"", "sh"));

        Process run = full.start();

        assertThat(run.inputReader(StandardCharsets.UTF_8).lines())
                .anyMatch(line -> line.startsWith("Cannot save to " + save))
                .anyMatch(line -> line.startsWith("The latest steps could not be saved"));
        assertThat(run.waitFor()).isEqualTo(1);
        assertThat(Files.readString(save)).isEqualTo(earlier);
        assertThat(disk.toFile().list()).containsExactly("race.json");
    }
}
