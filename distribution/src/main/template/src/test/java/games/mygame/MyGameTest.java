package games.mygame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.parlour.testkit.Scenario.scenario;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.testkit.Checks;

class MyGameTest {
    @Test
    void passesTheChecks() {
        Checks.verify(new MyGame());
    }

    @Test
    void aOneEndsTheTurn() {
        var game = scenario(new MyGame()).players("Ann", "Bob").dice(5, 1).play("roll", "roll");
        assertEquals(List.of("Ann rolls 5", "Ann rolls 1 and loses the pot"), game.log());
        assertEquals(List.of("Bob"), game.acting());
    }
}
