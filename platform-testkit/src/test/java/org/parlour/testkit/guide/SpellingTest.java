package org.parlour.testkit.guide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.script.ScriptedGame;
import org.parlour.testkit.Checks;

class SpellingTest {
    private static final Game GAME = new ScriptedGame(Info.of("spelling", 2, 2), Spelling::new) {};

    @Test
    void onlyAWordIsLaid() {
        var game = scenario(GAME).players("Ann", "Bob").play("lay t; lay a", "lay a; lay t; confirm");
        assertThat(game.match().steps().get(0).move()).isEqualTo("lay t; lay a; pass; confirm");
        assertThat(game.outcome()).isEqualTo(Outcome.win(Seat.of(1)));
    }

    @Test
    void passesTheChecks() {
        Checks.of(GAME).matches(20).run().requireSound();
    }
}
