package org.parlour.games.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.testkit.Scenario.scenario;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Cell;
import org.parlour.api.Outcome;
import org.parlour.api.scene.Grid;
import org.parlour.api.scene.Note;
import org.parlour.api.scene.Spot;
import org.parlour.games.blocks.BlocksView.Score.Square;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

class BlocksTest {
    private static final String[] TWO_BRIDGES = {"A5", "C5", "A5", "C5", "B5", "C5", "E5", "E5", "E5", "D5"};

    private static Scenario game() {
        return scenario(new Blocks()).players("Ann");
    }

    private static Grid grid(Scenario game) {
        return (Grid) game.view(BlocksView.class).scene().parts().get(0);
    }

    private static String note(Scenario game) {
        return game.match()
                .words()
                .say(((Note) game.view(BlocksView.class).scene().parts().get(1)).text());
    }

    @Test
    void passesTheChecksForEveryGame() {
        Checks.of(new Blocks()).matches(20).run().requireSound();
    }

    @Test
    void everyEmptySquareIsAMove() {
        assertThat(game().play("c5").moves())
                .hasSize(24)
                .contains("A1", "C5", "E5")
                .doesNotContain("C1");
    }

    @Test
    void theLogSaysWhereABlockEnds() {
        assertThat(game().option("blocks", "2").play("C5", "C2").log())
                .containsExactly(
                        "Ann touches C5. The block falls to C1",
                        "Ann touches C2. The block stays there",
                        "Ann scores 15 points");
    }

    @Test
    void aFilledSquareIsRefused() {
        assertThat(game().play("A5").refusal(" a1 ")).isEqualTo("A1 already has a block. Touch an empty square");
        assertThat(game().language("zh").play("A5").refusal("A1")).isEqualTo("A1 已经有积木了，请选一个空格");
    }

    @ParameterizedTest
    @ValueSource(strings = {"F1", "A6", "A0", "1A", "roll", ""})
    void anythingElseIsToldHowToWriteASquare(String typed) {
        assertThat(game().refusal(typed)).endsWith("Give a column letter and a row number, from A1 to E5");
    }

    @Test
    void tenBlocksEndTheGameWithPointsAndNoWinner() {
        assertThat(game().play(TWO_BRIDGES).outcome()).isEqualTo(Outcome.points(115));
    }

    @Test
    void thePointsCanBeChosen() {
        var game = game().option("block-points", "1")
                .option("stack-points", "1000")
                .option("gap-points", "100");
        assertThat(game.play(TWO_BRIDGES).outcome()).isEqualTo(Outcome.points(10 + 7 * 1000 + 3 * 100));
    }

    @Test
    void theLargestBoardCanBeFilledToTheTop() {
        var game = game().option("rows", "26").option("columns", "26").option("blocks", "26");
        assertThat(game.play(Collections.nCopies(26, "Z26").toArray(String[]::new))
                        .outcome())
                .isEqualTo(Outcome.points(5 * (26 * 27 / 2)));
    }

    @Test
    void moreBlocksThanSquaresAreRefused() {
        assertThatThrownBy(game().option("rows", "3").option("columns", "3")::match)
                .hasMessage("10 blocks do not fit on a 3 × 3 board. Set the option blocks to 9 or less");
    }

    @Test
    void aBlockIsSeenToFallFromTheTouchedSquare() {
        var game = game().play("C5");
        assertThat(grid(game).spots().get(new Cell(2, 0)).tokens().get(0).via()).containsExactly(new Cell(2, 4));
        assertThat(note(game)).isEqualTo("9 blocks left");
    }

    @Test
    void theEndShowsEachSquaresPointsAndTheTotal() {
        var game = game().option("rows", "3").play("A3", "C3", "A3", "C3", "B3", "C3", "E3", "E3", "E3", "D3");
        String shown = Drawing.draw(game.view(BlocksView.class), cell -> {
            Spot spot = grid(game).spots().get(cell);
            return spot.tokens().isEmpty()
                    ? game.match().words().say("({0})", spot.label())
                    : game.match().words().say("[{0}]", spot.tokens().get(0).label());
        });
        assertThat(shown).isEqualTo("""
                () () [15] [5] [15]
                [10] [5] [10] (10) [10]
                [5] (10) [5] (10) [5]
                """);
        assertThat(note(game)).isEqualTo("Total: 115 points");
    }

    @Test
    void theBlocksMayFillTheWholeBoard() {
        var game = game().option("rows", "2").option("columns", "2").option("blocks", "4");

        assertThat(game.play("A2", "A2", "B2", "B2").outcome()).isEqualTo(Outcome.points(2 * 5 + 2 * 10));
    }

    @Test
    void theScoreListsOnlySquaresThatAreWorthAnything() {
        var view = game().option("blocks", "2").play("B5", "B5").view(BlocksView.class);

        assertThat(view.score().orElseThrow().squares())
                .containsExactly(new Square(new Cell(1, 0), 5), new Square(new Cell(1, 1), 10));
    }
}
