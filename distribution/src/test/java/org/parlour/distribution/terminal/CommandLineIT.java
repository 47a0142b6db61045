package org.parlour.distribution.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        Result result = parlour("rules", "GOOSE").run();
        assertThat(result.out())
                .containsSubsequence("Game of the Goose", "variant=plain|bridge|kata|classic", "How moves are written")
                .doesNotContain("#", "`");
        assertThat(result.lines()).allMatch(line -> line.length() <= 80);
    }

    @Test
    void helpIsTranslated() {
        assertThat(parlour("play", "--help", "--lang", "zh").run().out()).contains("开始一局游戏", "--players");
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
        Result result = parlour((Object[]) arguments.split(" ", -1)).in(folder).run();
        assertThat(result.err()).contains(cause).doesNotContain("Exception", "\tat ");
        assertThat(result.status()).isEqualTo(status);
    }

    @Test
    void aRefusedRecordOrFileDoesNotStopTheOthers() throws IOException {
        Files.writeString(folder.resolve("three.json"), GOOD + GOOD.replace("roll", "jump") + GOOD);
        Result result = parlour("replay", "missing.json", "three.json", "--json")
                .in(folder)
                .run();

        assertThat(result.lines())
                .extracting(line -> line.startsWith("{\"error\""))
                .containsExactly(true, false, true, false);
        assertThat(result.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("missing.json: "),
                        line -> assertThat(line).startsWith("three.json, record 2: Step 1: "));
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void aReplayShowsTheLogAndTheLastBoard() throws IOException {
        Path file = Files.writeString(folder.resolve("one.json"), GOOD);
        Result result = parlour("replay", file).run();
        assertThat(result.out())
                .containsSubsequence("Ann rolls 1, 2. Ann moves from Start to 3", "3 @A", "Ann to play");
        assertThat(result.status()).isZero();
    }
}
