package org.parlour.games.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import org.junit.jupiter.api.Test;

class FallingTest {
    private static String after(String... touches) {
        var game = scenario(new Blocks()).players("Ann").option("rows", "3").option("columns", "4");
        return Drawing.blocks(game.play(touches).view(BlocksView.class));
    }

    @Test
    void aBlockFallsToTheBottomOrOntoAnother() {
        assertThat(after("A3", "C3", "C3")).isEqualTo("""
                . . . .
                . . X .
                X . X .
                """);
    }

    @Test
    void aBlockBetweenTwoOthersFormsABridge() {
        assertThat(after("A3", "A3", "C3", "C3", "B3")).isEqualTo("""
                . . . .
                X X X .
                X . X .
                """);
    }

    @Test
    void theTouchedSquareItselfCanBeABridge() {
        assertThat(after("A3", "A3", "A3", "C3", "C3", "C3", "B2")).isEqualTo("""
                X . X .
                X X X .
                X . X .
                """);
    }

    @Test
    void theEdgeIsNotABlock() {
        assertThat(after("B3", "B3", "C3", "C3", "A3", "D3")).isEqualTo("""
                . . . .
                . X X .
                X X X X
                """);
    }

    @Test
    void aSquareUnderABridgeMayBeTouched() {
        assertThat(after("A3", "A3", "A3", "C3", "C3", "C3", "B3", "B1")).isEqualTo("""
                X X X .
                X . X .
                X X X .
                """);
    }
}
