package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.parlour.games.acquire.Looks.board;
import static org.parlour.games.acquire.Looks.rack;
import static org.parlour.games.acquire.Looks.view;
import static org.parlour.games.acquire.Position.position;
import static org.parlour.testkit.Scenario.scenario;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @ParameterizedTest
    @CsvSource({"2A, 1I, 5E, Bob", "10A, 5E, 2A, Cy", "3B, 3C, 3A, Cy"})
    void closestTo1AGoesByNumberAndThenLetter(String ann, String bob, String cy, String starter) {
        assertThat(scenario(new Acquire())
                        .players("Ann", "Bob", "Cy")
                        .dice(ann, bob, cy)
                        .acting())
                .containsExactly(starter);
    }

    @Test
    void wholeRacksAreDealtAndPlayGoesUpTheSeatsFromTheStarter() {
        var game = scenario(new Acquire())
                .players("Ann", "Bob", "Cy")
                .dice("1C", "1A", "12I")
                .dice("5A", "5B", "5C", "5D", "5E", "5F", "7A", "7B", "7C", "7D", "7E", "7F");
        assertThat(rack(game, "Bob")).containsExactly("5A", "5B", "5C", "5D", "5E", "5F");
        assertThat(rack(game, "Cy")).containsExactly("7A", "7B", "7C", "7D", "7E", "7F");
        assertThat(game.play("place 5A", "done").acting()).containsExactly("Cy");
    }

    @Test
    void setupTilesThatTouchStayLooseUntilALaterTileTakesThemAll() {
        var game = scenario(new Acquire()).players("Ann", "Bob", "Cy").dice("1A", "2A", "2B", "3B");
        assertThat(board(game)).isEqualTo("""
                ##
                .#
                """);
        assertThat(board(game.play("place 3B", "found Tower"))).isEqualTo("""
                TT.
                .TT
                """);
    }

    @Test
    void tilesTouchOnlyAlongASide() {
        for (Tile tile : Tiles.ALL) {
            assertThat(Tiles.of(tile).neighbours().toList())
                    .isEqualTo(Tiles.ALL.toList().stream()
                            .filter(other ->
                                    Math.abs(other.number() - tile.number()) + Math.abs(other.letter() - tile.letter())
                                            == 1)
                            .toList());
        }
    }

    @Test
    void touchingOneChainOnTwoSidesIsNoMerger() {
        var game = position("""
                TT
                T.
                """).rack("Ann", "2B").play("place 2B");
        assertThat(game.log()).containsExactly("Ann places 2B. Tower grows to 4 tiles");
    }

    @Test
    void theLogSaysWhenAChainBecomesSafe() {
        assertThat(position("TTTTTTTTTT").rack("Ann", "11A").play("place 11A").log())
                .containsExactly("Ann places 11A. Tower grows to 11 tiles and is now safe");
    }

    @Test
    void touchingAChainAndALooseTileFoundsNothingAndIsNeverBlocked() {
        var game = position("""
                WW.SS.FF.II
                ...........
                AA.CC.TT.##
                """).rack("Ann", "9C 12C").start();
        assertThat(game.moves()).containsExactly("place 9C");
        assertThat(board(game.play("place 9C"))).endsWith("AA.CC.TTTTT\n");
    }

    @Test
    void foundingIsAskedEvenWhenOneChainIsFree() {
        var game = position("""
                WW.SS.FF.II
                ...........
                AA.CC.#....
                """).rack("Ann", "8C").play("place 8C");
        assertThat(game.moves()).containsExactly("found Tower");
    }

    @Test
    void aTileBetweenTwoSafeChainsIsDeadEvenIfItTouchesASmallOne() {
        var game = position("""
                TTTTTTTT...
                TTTT...T...
                .......T.WW
                ........A..
                ........AAA
                ........AAA
                ........AAA
                ........A..
                """).rack("Ann", "9C 1I").start();
        assertThat(game.refusal("place 9C"))
                .isEqualTo("9C is dead: it would merge two safe chains (American has 11, Tower has 14)");
    }

    @ParameterizedTest
    @CsvSource({
        "2, 200",
        "3, 300",
        "4, 400",
        "5, 500",
        "6, 600",
        "10, 600",
        "11, 700",
        "20, 700",
        "21, 800",
        "30, 800",
        "31, 900",
        "40, 900",
        "41, 1000",
        "108, 1000"
    })
    void pricesFollowSizeAndClass(int size, int cheapest) {
        assertThat(Chain.ALL)
                .extracting(chain -> chain.price(size) - cheapest)
                .containsExactly(0, 0, 100, 100, 100, 200, 200);
    }

    @Test
    void aTileThatTouchesNothingStaysLoose() {
        var game = position("TT").rack("Ann", "3B").play("place 3B");

        assertThat(board(game)).isEqualTo("""
                TT.
                ..#
                """);
    }

    @Test
    void theViewListsTheBoardInTileOrder() {
        assertThat(view(position("TT.WW.#").start()).board())
                .map(square -> square.tile().toString())
                .containsExactly("1A", "2A", "4A", "5A", "7A");
    }

    @ParameterizedTest
    @CsvSource({"0, A", "13, A", "1, @", "1, J"})
    void thereAreNoTilesBeyond1AAnd12I(int number, char letter) {
        assertThatThrownBy(() -> new Tile(number, letter)).hasMessage("There is no tile " + number + letter);
    }
}
