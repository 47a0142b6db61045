package org.parlour.examples.connectfour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.parlour.api.Cell;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

class ConnectFourTest {
    @Test
    void passesTheChecks() {
        Checks.verify(new ConnectFour());
    }

    @Test
    void aFullColumnIsRefused() {
        Scenario game = start().play("1", "1", "1", "1", "1", "1");
        assertThat(game.moves()).containsExactly("2", "3", "4", "5", "6", "7");
        assertThat(game.refusal("1")).isEqualTo("Column 1 is full");
    }

    @Test
    void aFullBoardWithNoLineIsADraw() {
        Scenario game = start().play("121212212121343434434343565656656565777777".split(""));
        assertThat(game.outcome()).isEqualTo(Outcome.draw());
    }

    @Test
    void theBitsAgreeWithAPlainBoard() {
        List<List<Cell>> lines = Cell.lines(7, 6, 4);
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 100; round++) {
            Scenario game = start();
            Map<Cell, Seat> discs = new HashMap<>();
            int[] heights = new int[7];
            while (!game.match().phase().isOver()) {
                String move = game.moves().get(random.nextInt(game.moves().size()));
                int column = Integer.parseInt(move) - 1;
                Seat seat = Seat.of(discs.size() % 2);
                discs.put(new Cell(column, heights[column]++), seat);
                boolean won = lines.stream().anyMatch(line -> line.stream().allMatch(cell -> discs.get(cell) == seat));
                Optional<Outcome> expected = won || discs.size() == 42
                        ? Optional.of(won ? Outcome.win(seat) : Outcome.draw())
                        : Optional.empty();
                assertThat(game.play(move).match().phase().outcome()).isEqualTo(expected);
            }
        }
    }

    private static Scenario start() {
        return scenario(new ConnectFour()).players("Ann", "Bob");
    }
}
