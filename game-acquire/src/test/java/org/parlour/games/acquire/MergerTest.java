package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.acquire.Chain.AMERICAN;
import static org.parlour.games.acquire.Chain.FESTIVAL;
import static org.parlour.games.acquire.Chain.TOWER;
import static org.parlour.games.acquire.Chain.WORLDWIDE;
import static org.parlour.games.acquire.Looks.board;
import static org.parlour.games.acquire.Looks.listing;
import static org.parlour.games.acquire.Looks.money;
import static org.parlour.games.acquire.Looks.shares;
import static org.parlour.games.acquire.Position.position;

import org.junit.jupiter.api.Test;

class MergerTest {
    /** Ann is about to make American take over Festival, whose shares cost $300. */
    private static Position festivalTakeover() {
        return position("FF.AAA").rack("Ann", "3A");
    }

    @Test
    void theMergingTileAndItsGroupCountForNoChainUntilAllIsSettled() {
        var game = position("""
                FF.AAA
                ..#...
                ..##..
                """).rack("Ann", "3A").shares(FESTIVAL, 1).play("place 3A", "sell 1", "buy 1 American");
        assertThat(game.log())
                .containsSubsequence(
                        "Ann is the only holder of Festival and gets both bonuses: $4,500",
                        "Ann sells 1 Festival for $300",
                        "American grows to 9 tiles",
                        "Ann buys 1 American for $700");
    }

    @Test
    void inChineseEachFigureStaysWithItsChain() {
        var game = position("FF.AAA")
                .rack("Ann", "3A")
                .shares(FESTIVAL, 5, 2)
                .play("place 3A", "trade 4", "sell 1", "trade 0", "sell 0", "buy 2 American");

        assertThat(game.language("zh").log())
                .endsWith(
                        "并购！美洲吞并节庆",
                        "Ann 获得节庆的最大股东红利 $3,000",
                        "Bob 获得节庆的第二股东红利 $1,500",
                        "Ann 用 4 股节庆换得 2 股美洲",
                        "Ann 卖出 1 股节庆，得 $300",
                        "Bob 没有用节庆换股",
                        "Bob 没有卖出节庆",
                        "美洲扩大到 6 格",
                        "Ann 以 $1,400 买入 2 股美洲");
    }

    @Test
    void oneSafeChainMaySwallowOthers() {
        var game = position("""
                TTTTTTTTTTT
                ...........
                AAAAAAAAAA.
                """).rack("Ann", "1B").play("place 1B");
        assertThat(game.log()).endsWith("Merger! Tower takes over American", "Tower grows to 22 tiles");
    }

    @Test
    void threeEqualChainsNeedASurvivorAndThenOneDefunctDecision() {
        var game = position("""
                WW.SS
                ..F..
                ..F..
                """).rack("Ann", "3A").play("place 3A");
        assertThat(game.moves()).containsExactly("survivor Worldwide", "survivor Sackson", "survivor Festival");
        assertThat(game.play("survivor Sackson").moves()).containsExactly("defunct Worldwide", "defunct Festival");
        assertThat(game.play("defunct Festival").moves()).contains("done");
    }

    @Test
    void fourEqualChainsNeedTwoDefunctDecisions() {
        var game = position("""
                ..T..
                ..T..
                WW.SS
                ..F..
                ..F..
                """).rack("Ann", "3C").play("place 3C", "survivor Festival", "defunct Sackson");
        assertThat(game.moves()).containsExactly("defunct Worldwide", "defunct Tower");
        assertThat(board(game.play("defunct Tower"))).isEqualTo("""
                ..F..
                ..F..
                FFFFF
                ..F..
                ..F..
                """);
    }

    @Test
    void theLargerDefunctChainIsSettledFirst() {
        var game = position("""
                WW.SSSS
                ..T....
                ..T....
                ..T....
                """)
                .rack("Ann", "3A")
                .shares(WORLDWIDE, 1)
                .shares(TOWER, 0, 1)
                .play("place 3A", "sell 1", "sell 1");
        assertThat(game.log()).containsSubsequence("Bob sells 1 Tower for $500", "Ann sells 1 Worldwide for $200");
    }

    @Test
    void thoseTiedForMostSplitBothBonusesRoundedUpAndTheNextGetsNothing() {
        var game = festivalTakeover().shares(FESTIVAL, 3, 3, 2).play("place 3A");
        assertThat(money(game)).containsExactly(8300, 8300, 6000);
        assertThat(game.log()).endsWith("Ann, Bob tie for most in Festival and split both bonuses: $2,300 each");
    }

    @Test
    void thoseTiedForSecondSplitTheMinorityBonusRoundedUp() {
        assertThat(money(festivalTakeover().shares(FESTIVAL, 1, 3, 1).play("place 3A")))
                .containsExactly(6800, 9000, 6800);
    }

    @Test
    void aPlayerWithNoSharesIsNeverSecond() {
        assertThat(money(festivalTakeover().shares(FESTIVAL, 0, 0, 1).play("place 3A")))
                .containsExactly(6000, 6000, 10_500);
    }

    @Test
    void aSoleHolderGets15TimesThePriceWithTwoPlayersTooAndTheSurvivorPaysNothing() {
        var game = festivalTakeover()
                .players("Ann", "Bob")
                .shares(FESTIVAL, 1)
                .shares(AMERICAN, 0, 9)
                .play("place 3A");
        assertThat(money(game)).containsExactly(10_500, 6000);
    }

    @Test
    void holdersSettleFromTheMergemakerAndEarlyTradesCanUseUpTheStock() {
        var game = position("FF.AAA")
                .rack("Bob", "3A")
                .shares(FESTIVAL, 4, 5, 4)
                .shares(AMERICAN, 22)
                .play("place 12I", "done", "place 3A");
        game.playAs("Bob", "trade 4")
                .playAs("Bob", "sell 1")
                .playAs("Cy", "trade 2")
                .playAs("Cy", "sell 0");
        assertThat(game.acting()).containsExactly("Ann");
        assertThat(game.moves()).containsExactly("sell 0", "sell 1", "sell 2", "sell 3", "sell 4");
        assertThat(game.play("sell 0").acting()).containsExactly("Bob");
    }

    @Test
    void tradingFourGivesUpFourAndGetsTwo() {
        var game = festivalTakeover().shares(FESTIVAL, 5).play("place 3A", "trade 4");
        assertThat(shares(game, FESTIVAL)).startsWith(1);
        assertThat(shares(game, AMERICAN)).startsWith(2);
        assertThat(listing(game, FESTIVAL).stock()).isEqualTo(24);
    }

    @Test
    void withOneSurvivorShareInStockTheMostIsTradeTwo() {
        var game =
                festivalTakeover().shares(FESTIVAL, 6).shares(AMERICAN, 0, 24).play("place 3A");
        assertThat(game.moves()).containsExactly("trade 0", "trade 2");
    }

    @Test
    void keptSharesCountAgainWhenTheChainIsRefounded() {
        var game = position("FF.AAA.#")
                .rack("Ann", "3A")
                .rack("Bob", "9A")
                .rack("Cy", "7A")
                .shares(FESTIVAL, 3)
                .play("place 3A", "trade 0", "sell 0", "done", "place 9A", "found Festival", "done", "place 7A");
        assertThat(game.log())
                .endsWith(
                        "Ann gets the majority bonus of Festival: $3,000",
                        "Bob gets the minority bonus of Festival: $1,500");
    }

    @Test
    void tradedSharesDoNotCountTowardTheThree() {
        assertThat(festivalTakeover()
                        .shares(FESTIVAL, 4)
                        .play("place 3A", "trade 4")
                        .moves())
                .contains("buy 3 American");
    }
}
