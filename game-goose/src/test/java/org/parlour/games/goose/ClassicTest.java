package org.parlour.games.goose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.api.Outcome;
import org.parlour.games.goose.GooseView.Pawn;
import org.parlour.games.goose.GooseView.Status;
import org.parlour.testkit.Scenario;

/** The Dutch rules. */
class ClassicTest {
    private static Scenario classic(String start, String... players) {
        return scenario(new Goose())
                .players(players)
                .option("variant", "classic")
                .option("start", start);
    }

    private static List<Integer> squares(Scenario game) {
        return game.view(GooseView.class).pawns().stream().map(Pawn::square).toList();
    }

    @ParameterizedTest(name = "{4}")
    @CsvSource(delimiter = '|', textBlock = """
             0 | 4 | 5 | 53 | 4 and 5 from Start
             0 | 5 | 4 | 53 | 5 and 4 from Start
             0 | 3 | 6 | 26 | 3 and 6 from Start
             0 | 6 | 3 | 26 | 6 and 3 from Start
             1 | 4 | 5 | 10 | a nine from elsewhere
            28 | 2 | 2 | 40 | two geese
            60 | 3 | 4 | 52 | a goose after a bounce leads backwards
            51 | 4 | 4 | 51 | one goose on the way out and on the way back
            62 | 2 | 3 | 49 | two geese backwards
            55 | 2 | 2 | 63 | a goose to the finish
             4 | 1 | 1 | 12 | the bridge
            40 | 1 | 1 | 30 | the maze
            60 | 6 | 6 | 30 | a bounce, a goose and the maze
            56 | 1 | 1 |  0 | death
            """)
    void aRollEndsWhereTheRulesSay(String from, int first, int second, int end, String rule) {
        assertThat(squares(classic(from, "Ann").dice(first, second).play("roll")))
                .as(rule)
                .containsExactly(end);
    }

    @Test
    void theOpeningNineHoldsAfterAReturnToStart() {
        assertThat(classic("56", "Ann").dice(1, 1, 4, 5).play("roll", "roll").log())
                .containsExactly(
                        "Ann rolls 1, 1. Ann moves from 56 to 58, Death. Ann goes back to Start",
                        "Ann rolls 4, 5. Ann opens with a nine and flies to 53");
    }

    @Test
    void aTakenSquareTurnsTheMoverAway() {
        var game = classic("15,17", "Ann", "Bob").dice(1, 1).play("roll");
        assertThat(game.log())
                .containsExactly("Ann rolls 1, 1. Ann moves from 15 to 17. On 17 there is Bob, so Ann stays on 15");
        assertThat(squares(game)).containsExactly(15, 17);
    }

    @Test
    void evenStartCanBeTaken() {
        assertThat(squares(classic("56,0", "Ann", "Bob").dice(1, 1).play("roll")))
                .containsExactly(56, 0);
    }

    @Test
    void theInnCostsOneTurn() {
        var game = classic("17,1", "Ann", "Bob").dice(1, 1, 1, 1, 2, 2).play("roll", "roll");
        assertThat(game.log()).endsWith("Ann rests at The Inn and misses a turn");
        assertThat(game.acting()).containsExactly("Bob");
        assertThat(game.play("roll").acting()).containsExactly("Ann");
    }

    @Test
    void whoeverIsTurnedAwayFromTheInnDoesNotRest() {
        var game = classic("17,16", "Ann", "Bob").dice(1, 1, 1, 2).play("roll", "roll");
        assertThat(squares(game)).containsExactly(19, 16);
        assertThat(game.acting()).containsExactly("Bob");
    }

    @Test
    void theWellHoldsYouUntilSomeoneTakesYourPlace() {
        var game = classic("29,26", "Ann", "Bob").dice(1, 1, 1, 1, 1, 2).play("roll", "roll");
        assertThat(game.acting()).containsExactly("Bob");
        assertThat(game.play("roll").log())
                .endsWith("Bob rolls 1, 2. Bob moves from 28 to 31, The Well. Bob is held, and Ann is freed");
        assertThat(game.acting()).containsExactly("Ann");
    }

    @Test
    void aThirdArrivalFreesTheOneWhoIsHeld() {
        var game =
                classic("49,48,47", "Ann", "Bob", "Cy").dice(1, 2, 1, 3, 1, 4).play("roll", "roll", "roll");
        assertThat(game.view(GooseView.class).pawns())
                .extracting(Pawn::status)
                .containsExactly(Status.FREE, Status.FREE, Status.HELD);
    }

    @Test
    void whenEveryoneIsHeldItIsADraw() {
        assertThat(classic("29,49", "Ann", "Bob")
                        .dice(1, 1, 1, 2)
                        .play("roll", "roll")
                        .outcome())
                .isEqualTo(Outcome.draw().scores(31, 52));
        assertThat(classic("29", "Ann").dice(1, 1).play("roll").outcome())
                .isEqualTo(Outcome.draw().scores(31));
    }

    @Test
    void aDrawIsToldAndHasNoWinner() {
        var game = classic("29,49", "Ann", "Bob").dice(1, 1, 1, 2).play("roll", "roll");

        assertThat(game.log()).endsWith("Nobody is left to come to the rescue. The game is a draw");
        assertThat(game.view(GooseView.class).winner()).isEmpty();
    }
}
