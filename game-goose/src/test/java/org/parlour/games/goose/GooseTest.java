package org.parlour.games.goose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.testkit.Scenario.scenario;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

/** The plain, bridge and kata variants, whose wording is fixed to the character. */
class GooseTest {
    private static Scenario alone(String variant, int start) {
        return scenario(new Goose()).players("Pippo").option("variant", variant).option("start", "" + start);
    }

    private static Scenario pair(String variant, String start) {
        return scenario(new Goose())
                .players("Pippo", "Pluto")
                .option("variant", variant)
                .option("start", start);
    }

    @Test
    void passesTheChecksForEveryGame() {
        Checks.of(new Goose()).matches(20).run().requireSound();
    }

    @Test
    void playersTakeTurnsToMoveByTheSum() {
        var game = pair("plain", "0").dice(4, 2, 2, 2, 2, 3).play("roll", "roll", "roll");
        assertThat(game.log())
                .containsExactly(
                        "Pippo rolls 4, 2. Pippo moves from Start to 6",
                        "Pluto rolls 2, 2. Pluto moves from Start to 4",
                        "Pippo rolls 2, 3. Pippo moves from 6 to 11");
        assertThat(game.acting()).containsExactly("Pluto");
    }

    @Test
    void theOnlyMoveIsARollThatWaitsForThePlayer() {
        var game = pair("plain", "0");
        assertThat(game.moves()).containsExactly("roll");
        assertThat(game.match().phase().waitsForPlayer()).isTrue();
        assertThat(game.match()
                        .words()
                        .say(game.match().moves(Seat.FIRST).get(0).label()))
                .isEqualTo("Roll Dice");
    }

    @Test
    void endingOn63WinsAtOnceAndScoresAreSquares() {
        var game = pair("bridge", "60,17").dice(1, 2).play("roll");
        assertThat(game.log()).containsExactly("Pippo rolls 1, 2. Pippo moves from 60 to 63. Pippo Wins!!");
        assertThat(game.outcome()).isEqualTo(Outcome.win(Seat.FIRST).scores(63, 17));
    }

    @Test
    void overshootingBouncesBack() {
        assertThat(alone("bridge", 60).dice(3, 2).play("roll").log())
                .containsExactly("Pippo rolls 3, 2. Pippo moves from 60 to 63. Pippo bounces! Pippo returns to 61");
    }

    @Test
    void byDefaultTheBridgeLeadsTo12() {
        assertThat(scenario(new Goose())
                        .players("Pippo")
                        .option("start", "4")
                        .dice(1, 1)
                        .play("roll")
                        .log())
                .containsExactly("Pippo rolls 1, 1. Pippo moves from 4 to The Bridge. Pippo jumps to 12");
    }

    @Test
    void theBridgeVariantHasNoGeeseAndNoPrank() {
        assertThat(pair("bridge", "3,5").dice(1, 1).play("roll").log())
                .containsExactly("Pippo rolls 1, 1. Pippo moves from 3 to 5");
    }

    @Test
    void geeseMoveYouAgainAsOftenAsItTakes() {
        assertThat(alone("kata", 10).dice(2, 2).play("roll").log())
                .containsExactly("Pippo rolls 2, 2. Pippo moves from 10 to 14, The Goose."
                        + " Pippo moves again and goes to 18, The Goose. Pippo moves again and goes to 22");
    }

    @Test
    void thePrankSendsTheOtherTokenToWhereTheMoverBegan() {
        var game = pair("kata", "15,17").dice(1, 1, 2, 3).play("roll", "roll");
        assertThat(game.log())
                .containsExactly(
                        "Pippo rolls 1, 1. Pippo moves from 15 to 17. On 17 there is Pluto, who returns to 15",
                        "Pluto rolls 2, 3. Pluto moves from 15 to 20");
    }

    @Test
    void thePrankIsPlayedWhereTheMoverEnds() {
        assertThat(pair("kata", "0,12").dice(4, 2).play("roll").log())
                .containsExactly("Pippo rolls 4, 2. Pippo moves from Start to The Bridge. Pippo jumps to 12."
                        + " On 12 there is Pluto, who returns to Start");
    }

    @Test
    void nobodyPlaysAPrankOnThemselves() {
        assertThat(alone("kata", 61).dice(2, 2).play("roll").log())
                .containsExactly("Pippo rolls 2, 2. Pippo moves from 61 to 63. Pippo bounces! Pippo returns to 61");
    }

    @Test
    void theLogIsAlsoInChinese() {
        assertThat(alone("kata", 3).language("zh").dice(1, 1).play("roll").log())
                .containsExactly("Pippo 掷出 1、1。Pippo 从 3 走到 5（鹅）。Pippo 再走一次，来到 7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4,0", " 4 , 0 ", "4 0", "4,0,", "４，０", "4、0", "4, Start"})
    void startIsReadAsPeopleTypeIt(String start) {
        assertThat(pair("kata", start).view(GooseView.class).pawns())
                .extracting(GooseView.Pawn::square)
                .containsExactly(4, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plain   | 63           | The option start takes squares from 0 to 62, not "63"
            plain   | -1           | The option start takes squares from 0 to 62, not "-1"
            plain   | 4,x          | The option start takes squares from 0 to 62, not "x"
            plain   | 99999999999  | The option start takes squares from 0 to 62, not "99999999999"
            plain   | 1,2,3        | The option start has 3 squares for 2 players. Give one for all, or one for each
            kata    | 10           | In this variant two players cannot both start on 10
            kata    | 0,6          | In this variant nobody can start on 6, which is The Bridge
            classic | 31,0         | In this variant nobody can start on 31, which is The Well
            """)
    void aBadStartIsRefusedInWords(String variant, String start, String reason) {
        assertThatThrownBy(pair(variant, start)::match).hasMessage(reason);
    }

    @Test
    void theViewNamesWhoMustRollAndAtTheEndWhoWon() {
        var game = pair("plain", "0,60").dice(1, 2, 1, 2);

        assertThat(game.play("roll").view(GooseView.class))
                .returns(Optional.of(Seat.of(1)), GooseView::turn)
                .returns(Optional.empty(), GooseView::winner);
        assertThat(game.play("roll").view(GooseView.class))
                .returns(Optional.empty(), GooseView::turn)
                .returns(Optional.of(Seat.of(1)), GooseView::winner);
    }
}
