package games.mygame;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.parlour.testkit.Scenario.scenario;

import org.junit.jupiter.api.Test;
import org.parlour.testkit.Checks;

class MyGameTest {
    @Test
    void passesTheChecks() {
        Checks.verify(new MyGame());
    }

    @Test
    void aRoadIsClaimedOnce() {
        var game = scenario(new MyGame()).players("Ann", "Bob").play("ASH-BAY");
        assertFalse(game.moves().contains("ASH-BAY"));
    }
}
