package org.parlour.distribution.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Ann is Liu Bei, with two Attacks, a Wine and a Capture. Bot 1 is Lu Meng. */
class PickingMovesIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        en | 1                      | play attack-8C lu-meng
        en | play attack-7D Bot 1   | play attack-7D lu-meng
        en | play Attack ♦7 Cao Cao | play attack-7D cao-cao
        en | play capture bot 2     | play capture-6S zhang-fei
        en | PLAY  wine             | play wine-9D
        zh | 曹操 使用杀♣8           | play attack-8C cao-cao
        """)
    void aMoveIsPickedByItsNumberOrTheWordsOnTheScreen(String language, String typed, String move) throws IOException {
        play(language, typed);

        assertThat(saved().at("/steps/0/move").asString()).isEqualTo(move);
    }

    @Test
    void wordsThatFitSeveralMovesListThemWithTheirNumbers() throws IOException {
        assertThat(play("en", "play attack bot 1"))
                .contains("Which one?", "1 Play Attack ♣8 on Lu Meng · 5 Play Attack ♦7 on Lu Meng");
        assertThat(saved().path("steps")).isEmpty();
    }

    @Test
    void aNumberOrWordsOfNoMovePlayNothing() throws IOException {
        play("en", "99\nplay escape bot 1\ncao-cao attack-8C play");

        assertThat(saved().path("steps")).isEmpty();
    }

    private String play(String language, String typed) {
        return cli(
                        "play",
                        "cards",
                        "--players",
                        "Ann",
                        "--bots",
                        "random,random,random,random",
                        "--seed",
                        4,
                        "--lang",
                        language,
                        "--save",
                        folder.resolve("save.json"))
                .typing(typed + "\n")
                .run()
                .out();
    }

    private JsonNode saved() throws IOException {
        return JsonMapper.shared().readTree(Files.readString(folder.resolve("save.json")));
    }
}
