package org.parlour.examples.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

class TicTacToeTest {
    private final Scenario game = scenario(new TicTacToe()).players("Ann", "Bob");

    @Test
    void passesTheChecks() {
        Checks.verify(new TicTacToe());
    }

    @Test
    void threeInARowWins() {
        assertThat(game.play("A1", "A2", "B2", "A3", "C3").outcome()).isEqualTo(Outcome.win(Seat.FIRST));
    }

    @Test
    void aFullBoardWithNoLineIsADraw() {
        game.play("A1", "B2", "C3", "B1", "B3", "A3", "C1", "C2", "A2");
        assertThat(game.outcome()).isEqualTo(Outcome.draw());
    }

    @Test
    void aCellIsMarkedOnce() {
        assertThat(game.play("b2").moves()).hasSize(8).doesNotContain("B2");
        assertThat(game.log()).containsExactly("Ann marks B2");
    }

    @Test
    void theGameIsOneFileOfAtMost80Lines() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            List<Path> sources = files.filter(Files::isRegularFile).toList();
            assertThat(sources).hasSize(1);
            assertThat(Files.readAllLines(sources.get(0))).hasSizeLessThanOrEqualTo(80);
        }
    }

    @Test
    void theGameHasAtMostSevenMethods() throws IOException {
        Path source = Path.of("src/main/java/org/parlour/examples/tictactoe/TicTacToe.java");
        assertThat(Files.readAllLines(source))
                .filteredOn(line -> line.matches(" +(?!.*\\b(record|if|for|while|switch) )[^=]*\\w\\(.*\\) \\{"))
                .hasSizeBetween(1, 7);
    }
}
