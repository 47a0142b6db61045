package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.acquire.Chain.FESTIVAL;
import static org.parlour.games.acquire.Looks.view;
import static org.parlour.games.acquire.Position.position;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.testkit.Scenario;

class RefusalsTest {
    private static String refused(Scenario game, String move) {
        var before = view(game);
        var log = game.log();
        String reason = game.refusal(move);
        assertThat(view(game)).isEqualTo(before);
        assertThat(game.log()).isEqualTo(log);
        return reason;
    }

    @Test
    void notYourTileComesFirstAndDoesNotSayWhoHasIt() {
        var game = position(Boards.TWO_SAFE).rack("Bob", "1B").start();
        assertThat(refused(game, "place 1B")).isEqualTo("1B is not your tile; you hold 12I");
        assertThat(refused(game, " PLACE  2b ")).isEqualTo("2B is not your tile; you hold 12I");
    }

    @Test
    void twoSafeChains() {
        assertThat(refused(position(Boards.TWO_SAFE).rack("Ann", "1B 12I").start(), "place 1B"))
                .isEqualTo("1B is dead: it would merge two safe chains (American has 11, Tower has 11)");
    }

    @Test
    void eighthChain() {
        assertThat(refused(position(Boards.SEVEN_CHAINS).rack("Ann", "1G 12I").start(), "place 1G"))
                .isEqualTo("1G is blocked: it would found an eighth chain, and all 7 are on the board");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            buy 4 Sackson  | Sackson is not on the board
            buy 3 Festival | You may buy three shares a turn; you have bought 1 and asked for 3
            buy 2 Festival | Festival has only 1 share in stock; you asked for 2
            buy 1 Festival | You have $100; Festival costs $300
            buy 2 Tower    | You have $100; 2 Tower cost $1,000
            """)
    void buyingGivesTheFirstReasonThatFits(String move, String reason) {
        var game = position("FF.TTT").shares(FESTIVAL, 0, 24).money(600).play("place 12I", "buy 1 Tower");
        assertThat(refused(game, move)).isEqualTo(reason);
    }

    @Test
    void endNeedsAChain() {
        assertThat(refused(position("").start(), "end"))
                .isEqualTo("You cannot end the game: there is no chain on the board");
    }

    @Test
    void endNeedsAPlaceOrBuyDecision() {
        var game = position(Boards.TWO_SAFE + "\n#").rack("Ann", "2E").play("place 2E");
        assertThat(view(game).mayEnd()).isFalse();
        assertThat(refused(game, "end"))
                .isEqualTo("You cannot end the game now: only when you are to place a tile or to buy");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "buy 0 Tower",
                "buy -1 Tower",
                "buy 99999999999 Tower",
                "buy 1 Ritz",
                "buy",
                "place 5E",
                "sell 0",
                ""
            })
    void anythingElseIsNotALegalMove(String move) {
        assertThat(refused(position("TT").play("place 12I"), move)).contains("is not a legal move");
    }

    @Test
    void reasonsAreInChineseToo() {
        var game = position("AAAA").money(0).play("place 12I").language("zh");
        assertThat(refused(game, "buy 1 American")).isEqualTo("你有 $0；美洲每股 $500");
    }
}
