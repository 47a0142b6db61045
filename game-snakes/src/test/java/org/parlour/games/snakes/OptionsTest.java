package org.parlour.games.snakes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.testkit.Scenario.scenario;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.testkit.Scenario;

class OptionsTest {
    private static Scenario game() {
        return scenario(new Snakes()).players("Ann", "Bob");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4-14,16-6", "4-14, 16-6,", " 4 - 14 ; 16 - 6 ", "4–14 16–6", "4->14, 16→6", "４－１４，１６－６"})
    void yourOwnJumpsReplaceTheBoardsHoweverTheyAreTyped(String jumps) {
        assertThat(game().option("jumps", jumps).view(SnakesView.class).jumps())
                .containsExactly(new Jump(4, 14), new Jump(16, 6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "None", "NONE", "ＮＯＮＥ"})
    void noJumpsAreAskedForInAnyCase(String none) {
        assertThat(game().option("jumps", none).view(SnakesView.class).jumps()).isEmpty();
    }

    @Test
    void jumpsLeftBlankAreTheBoards() {
        assertThat(game().option("jumps", " ").view(SnakesView.class)).isEqualTo(game().view(SnakesView.class));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0, 20", "０，２０", "0\t20"})
    void eachSeatCanHaveItsOwnStart(String start) {
        assertThat(game().option("start", start).view(SnakesView.class).tokens())
                .containsExactly(0, 20);
    }

    @Test
    void aPlainBoardCanHaveAnySize() {
        var game = game().option("board", "plain").option("squares", "10").dice(6, 1, 3);
        assertThat(game.play("roll", "roll", "roll").log()).endsWith("Ann rolls 3. Ann moves from 7 to 10. Ann wins!");
    }

    @Test
    void aPrintedBoardKeepsItsSize() {
        assertThatThrownBy(game().option("squares", "200")::match)
                .hasMessage("This board has 100 squares. For 200, choose board=plain or give your own jumps");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "milton-bradley", "plain"})
    void theOptionsThatARecordSpellsOutGiveTheSameGame(String board) {
        var original = game().option("board", board);
        var again = game();
        original.match().record().options().forEach(again::option);
        assertThat(again.view(SnakesView.class)).isEqualTo(original.view(SnakesView.class));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jumps | 90-101      | The jump 90-101 is off the board, whose squares are 1 to 100
            jumps | 5-0         | The jump 5-0 is off the board, whose squares are 1 to 100
            jumps | 7-7         | The jump 7-7 leads to its own square
            jumps | 100-2       | The jump 100-2 begins on the last square
            jumps | 10-20,10-30 | The jumps 10-20 and 10-30 both begin on 10
            jumps | 20-5,10-20  | The jump 10-20 ends on 20, where the jump 20-5 begins
            jumps | 4-14,16     | "16" is not a jump. Write each as two squares with a hyphen, such as 4-14,16-6
            jumps | 94-2,95-3,96-4,97-5,98-6,99-7 | A token can reach square 93, and from there it can never get to 100
            start | 100         | The option start takes squares from 0 to 99, not "100"
            start | 1,two       | The option start takes squares from 0 to 99, not "two"
            start | 1,2,3       | The option start has 3 squares for 2 players. Give one for all, or one for each
            """)
    void aBadBoardIsRefusedNamingTheJumpOrSquare(String option, String value, String reason) {
        assertThatThrownBy(game().option(option, value)::match).hasMessage(reason);
    }

    @Test
    void aTrapMattersOnlyIfATokenCanReachIt() {
        String pit = "21-20,22-20,23-20,24-20,25-20,26-20";
        assertThat(game().option("jumps", pit).option("start", "27").acting()).containsExactly("Ann");
        assertThatThrownBy(game().option("jumps", pit + ",3-50")::match).hasMessageContaining("square 20,");
    }

    @Test
    void aTrapThatOnlyASixReachesIsRefused() {
        String pit = "21-20,22-20,23-20,24-20,25-20,26-20";
        String ways = "94-100,95-100,96-100,97-100,98-100,99-20";

        assertThatThrownBy(game().option("jumps", pit + "," + ways).option("start", "93")::match)
                .hasMessageContaining("square 20,");
    }

    @Test
    void fiveSnakesInARowAreNoTrapSinceASixClearsThem() {
        assertThat(game().option("jumps", "95-2,96-3,97-4,98-5,99-6").acting()).containsExactly("Ann");
    }

    @Test
    void sixSnakesInARowAreNoTrapIfTheyLeadBackToALadderOverThem() {
        assertThat(game().option("jumps", "94-2,95-3,96-4,97-5,98-6,99-7,10-100")
                        .acting())
                .containsExactly("Ann");
    }
}
