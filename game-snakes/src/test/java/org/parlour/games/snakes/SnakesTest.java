package org.parlour.games.snakes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.parlour.testkit.Scenario.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.simulation.PlayedGame;
import org.parlour.engine.simulation.Run;
import org.parlour.engine.simulation.Simulation;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

class SnakesTest {
    private static Scenario from(int start) {
        return scenario(new Snakes()).players("Ann", "Bob").option("start", "" + start);
    }

    @Test
    void passesTheChecksForEveryGame() {
        Checks.of(new Snakes()).matches(20).run().requireSound();
    }

    @Test
    void passesThemOnABoardOfYourOwn() {
        Checks.of(new Snakes())
                .option("squares", "30")
                .option("jumps", "3-22,11-26,27-1,20-30")
                .option("start", "0")
                .matches(8)
                .run()
                .requireSound();
    }

    @Test
    void tokensStartOnOneAndTakeTurnsToMoveByTheDie() {
        assertThat(scenario(new Snakes())
                        .players("Ann", "Bob")
                        .dice(3, 3, 4)
                        .play("roll", "roll", "roll")
                        .log())
                .containsExactly(
                        "Ann rolls 3. Ann moves from 1 to 4",
                        "Bob rolls 3. Bob moves from 1 to 4",
                        "Ann rolls 4. Ann moves from 4 to 8");
    }

    @Test
    void aSimulationCountsTheLaddersThatEachSeatClimbs() throws InterruptedException {
        // Every first roll lands on a ladder to 7, and there is no way back.
        Map<String, String> options = Map.of("squares", "20", "start", "0,10", "jumps", "1-7,2-7,3-7,4-7,5-7,6-7,15-9");
        Simulation simulation = Simulation.of(new Snakes(), 1, List.of("random", "random"), options, Bots.builtIn());
        List<PlayedGame> games = new ArrayList<>();

        try (Run run = simulation.follow(0, 20, 1, games::add)) {
            run.await();
        }

        assertThat(games)
                .hasSize(20)
                .allSatisfy(game -> assertThat(game.seats())
                        .extracting(PlayedGame.Notes::counts)
                        .containsExactly(Map.of("ladders climbed", 1), Map.of("ladders climbed", 0)));
    }

    @Test
    void theOnlyMoveIsARollThatWaitsForThePlayer() {
        assertThat(from(1).moves()).containsExactly("roll");
        assertThat(from(1).match().phase().waitsForPlayer()).isTrue();
    }

    @Test
    void aSixGivesNoExtraTurn() {
        assertThat(from(4).dice(6).play("roll").acting()).containsExactly("Bob");
    }

    @Test
    void onTheMiltonBradleyBoardTokensStartOffIt() {
        assertThat(scenario(new Snakes())
                        .players("Ann")
                        .option("board", "milton-bradley")
                        .dice(1)
                        .play("roll")
                        .log())
                .containsExactly("Ann rolls 1. Ann moves from Start to 1. Ann climbs a ladder to 38");
    }

    @Test
    void aSnakeLeadsDown() {
        assertThat(from(14).dice(2).play("roll").log())
                .containsExactly("Ann rolls 2. Ann moves from 14 to 16. Ann slides down a snake to 6");
    }

    @Test
    void aRollPastTheLastSquareLeavesTheTokenWhereItIs() {
        assertThat(from(97).dice(4).play("roll").log())
                .containsExactly("Ann rolls 4. Ann needs exactly 3 and stays on 97");
    }

    @Test
    void neitherStartingNorStayingOnAJumpTakesIt() {
        assertThat(from(98).dice(6).play("roll").view(SnakesView.class).tokens())
                .containsExactly(98, 98);
    }

    @Test
    void endingOnTheLastSquareWinsAtOnceAndScoresAreSquares() {
        var game = from(97).dice(2, 3).play("roll", "roll");
        assertThat(game.log()).endsWith("Bob rolls 3. Bob moves from 97 to 100. Bob wins!");
        assertThat(game.outcome()).isEqualTo(Outcome.win(Seat.of(1)).scores(99, 100));
    }

    @Test
    void aLadderCanWin() {
        assertThat(from(78).dice(2).play("roll").log())
                .containsExactly("Ann rolls 2. Ann moves from 78 to 80. Ann climbs a ladder to 100. Ann wins!");
    }

    @Test
    void theLogIsAlsoInChinese() {
        assertThat(from(14).language("zh").dice(2).play("roll").log())
                .containsExactly("Ann 掷出 2。Ann 从 14 走到 16。Ann 顺着蛇滑到 6");
    }

    /** Althoen, King and Schilling's figure, which a wrong jump on the board would change. */
    @Test
    void oneMiltonBradleyPlayerNeedsThePublishedNumberOfRolls() {
        Board board = new Board(100, Notation.jumps(Edition.MILTON_BRADLEY.jumps(100)));
        double[] rollsFrom = new double[101];
        for (int sweep = 0; sweep < 500; sweep++) {
            for (int square = 99; square >= 0; square--) {
                double after = 0;
                for (int die = 1; die <= 6; die++) {
                    after += rollsFrom[board.after(square, die)] / 6;
                }
                rollsFrom[square] = 1 + after;
            }
        }
        assertThat(rollsFrom[0]).isCloseTo(39.225122, within(1e-6));
    }

    @Test
    void withThreePlayersEachRollAndTheWinBelongToWhoeverRolled() {
        var game = scenario(new Snakes()).players("Ann", "Bob", "Cy").option("start", "1,97,10");

        assertThat(game.dice(3, 2, 1, 1, 1)
                        .play("roll", "roll", "roll", "roll", "roll")
                        .log())
                .containsExactly(
                        "Ann rolls 3. Ann moves from 1 to 4",
                        "Bob rolls 2. Bob moves from 97 to 99",
                        "Cy rolls 1. Cy moves from 10 to 11",
                        "Ann rolls 1. Ann moves from 4 to 5",
                        "Bob rolls 1. Bob moves from 99 to 100. Bob wins!");
        assertThat(game.outcome()).isEqualTo(Outcome.win(Seat.of(1)).scores(5, 100, 11));
    }
}
