package org.parlour.launcher.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.api.Outcome;
import org.parlour.engine.MatchRecord;
import org.parlour.engine.Placing;
import org.parlour.engine.simulation.PlayedGame;
import org.parlour.engine.text.Words;
import org.parlour.launcher.cli.OutputFile;

class CsvFileTest {
    @TempDir
    Path folder;

    @Test
    void textStaysTextAndALateColumnReachesEveryRow() throws IOException {
        Path file = folder.resolve("games.csv");
        try (OutputFile output = new OutputFile(file);
                CsvFile csv = new CsvFile(output, Words.engine())) {
            csv.add(game(0, Map.of("hero", "=HYPERLINK(\"x\")"), Map.of()), List.of("size"));
            csv.add(game(1, Map.of("hero", "曹操, \"the\"\nfirst"), Map.of("debts", -2)), List.of("size"));
            csv.finish();
            output.commit();
        }

        assertThat(Files.readString(file)).isEqualTo("""
        \uFEFFgame,seat,bot,rank,result,score,players,moves,option:size,tag:hero,count:debts\r
        0,1,random,1,win,-5,1,0,-3,"'=HYPERLINK(\"\"x\"\")",0\r
        1,1,random,1,win,-5,1,0,-3,"曹操, ""the""
        first",-2\r
        """);
    }

    private static PlayedGame game(int number, Map<String, String> tags, Map<String, Integer> counts) {
        MatchRecord record = new MatchRecord(
                "any",
                1,
                List.of("Bot 1"),
                Map.of("Bot 1", "random"),
                Map.of("size", "-3"),
                List.of(),
                List.of(),
                List.of(new Placing("Bot 1", 1, Outcome.Result.WIN, -5)),
                List.of());
        return new PlayedGame(number, record, List.of(new PlayedGame.Notes(tags, counts)));
    }
}
