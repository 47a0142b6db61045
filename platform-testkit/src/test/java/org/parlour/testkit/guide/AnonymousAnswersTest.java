package org.parlour.testkit.guide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.api.Setup;
import org.parlour.api.script.PerSeat;
import org.parlour.api.script.Script;
import org.parlour.api.script.ScriptedGame;
import org.parlour.api.script.Zone;
import org.parlour.testkit.Checks;

/** The way to show answers without their authors that docs/game-guide.md gives. */
class AnonymousAnswersTest {
    private static final Game GAME = new ScriptedGame(Info.of("hat", 3, 3), Hat::new) {};

    static final class Hat extends Script {
        final PerSeat<Zone<String>> answer = perSeat(seat -> hand("answer"));
        final Zone<String> hat = bag("hat");
        final Zone<String> shown = row("shown");

        Hat(Setup setup) {
            super(setup);
        }

        @Override
        protected void step() {
            ask(seats(), "write").eachText(20, List.of("cat", "dog"), answer::of);
            answer.forEach(own -> own.moveAll(hat));
            hat.deal(hat.size(), shown);
            tell("The best is {0}", ask(Seat.FIRST, "vote").one(shown));
            end(Outcome.draw());
        }
    }

    @Test
    void anAnswerIsShownWithNoAuthorAndVotedForInItsOwnWords() {
        var game = scenario(GAME).players("Ann", "Bob", "Cy");
        game.playAs("Ann", "write Moon").playAs("Bob", "write Red Herring").playAs("Cy", "write cat");
        assertThat(game.log("Ann"))
                .filteredOn(line -> line.contains("Herring"))
                .singleElement()
                .asString()
                .startsWith("Shown: ");
        assertThat(game.play("vote Red Herring").log()).endsWith("The best is Red Herring");
    }

    @Test
    void passesTheChecks() {
        Checks.of(GAME).matches(20).run().requireSound();
    }
}
