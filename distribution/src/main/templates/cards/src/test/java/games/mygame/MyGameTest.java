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
    void theHighestCardTakesTheTrickAndLeads() {
        var game = scenario(new MyGame()).players("Ann", "Bob").option("hand", "2").dice(1, 2, 3, 4);
        assertEquals(List.of("Bob"), game.play("play 2", "play 3").acting());
    }
}
