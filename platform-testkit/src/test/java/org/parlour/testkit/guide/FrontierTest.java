package org.parlour.testkit.guide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.script.ScriptedGame;
import org.parlour.testkit.Checks;

class FrontierTest {
    private static final Game GAME = new ScriptedGame(Info.of("frontier", 2, 3), Frontier::new) {};

    @Test
    void playsAsTheGuideSays() {
        var game = scenario(GAME).players("Ann", "Bob").dice("sword", "shield");
        game.play("found New Hope for 12", "pave A1; extend A2; confirm").playAs("Bob", "block shield");
        assertThat(game.refusal("found New Hope for 3")).isEqualTo("That name is taken");
        assertThat(game.match().steps()).hasSize(3);
    }

    @Test
    void passesTheChecks() {
        Checks.of(GAME).matches(20).run().requireSound();
    }
}
