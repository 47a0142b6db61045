package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.acquire.Chain.FESTIVAL;
import static org.parlour.games.acquire.Chain.SACKSON;
import static org.parlour.games.acquire.Chain.TOWER;
import static org.parlour.games.acquire.Chain.WORLDWIDE;
import static org.parlour.games.acquire.Looks.money;
import static org.parlour.games.acquire.Looks.rack;
import static org.parlour.games.acquire.Looks.scores;
import static org.parlour.games.acquire.Looks.shares;
import static org.parlour.games.acquire.Looks.view;
import static org.parlour.games.acquire.Position.position;

import org.junit.jupiter.api.Test;
import org.parlour.api.Seat;
import org.parlour.engine.Match;

class TurnTest {
    @Test
    void aFounderWithNoStockGetsNoMoneyInstead() {
        var game = position("#").rack("Ann", "2A").shares(TOWER, 0, 25).play("place 2A", "found Tower");
        assertThat(money(game)).containsExactly(6000, 6000, 6000);
    }

    @Test
    void theFreeShareDoesNotCountTowardTheThreeAndDoneIsStillNeeded() {
        var game = position("#").rack("Ann", "2A").play("place 2A", "found Tower", "buy 3 Tower");
        assertThat(shares(game, TOWER)).startsWith(4);
        assertThat(game.moves()).containsExactly("done");
    }

    @Test
    void doneIsNeededWithNoMoneyOrNoChain() {
        assertThat(position("TT").money(0).play("place 12I").moves()).containsExactly("done");
        assertThat(position("").play("place 12I").moves()).containsExactly("done");
    }

    @Test
    void theLastDollarMayBeSpent() {
        assertThat(position("TT").money(800).play("place 12I").moves())
                .containsExactly("buy 1 Tower", "buy 2 Tower", "done");
    }

    @Test
    void aWhollyDeadRackMeansNoPlacingThenBuyingThenNewTiles() {
        var game = position(Boards.TWO_SAFE)
                .rack("Ann", "1B 2B 3B 4B 5B 6B")
                .start()
                .dice("1G", "2G", "3G", "4G", "5G", "6G");
        assertThat(rack(game.play("buy 1 Tower"), "Ann")).containsExactly("1B", "2B", "3B", "4B", "5B", "6B");
        assertThat(rack(game.play("done"), "Ann")).containsExactly("1G", "2G", "3G", "4G", "5G", "6G");
    }

    @Test
    void deadTilesLeaveARackOnlyInItsOwnersRefill() {
        var game = position(Boards.TWO_SAFE).rack("Bob", "1B 10I").bag("").play("place 12I", "done");
        assertThat(rack(game, "Bob")).containsExactly("1B", "10I");
        assertThat(rack(game.play("place 10I", "done"), "Bob")).isEmpty();
    }

    @Test
    void aDeadTileIsDiscardedInPublicAsSoonAsItIsDrawn() {
        var game =
                position(Boards.TWO_SAFE).bag("1B 1G").start().dice("1B", "1G").play("place 12I", "done");
        assertThat(rack(game, "Ann")).containsExactly("1G");
        assertThat(game.log("Bob")).endsWith("Ann discards the dead tile 1B", "The bag is empty");
    }

    @Test
    void blockedTilesAreNeverReplacedAndCanBecomePlayable() {
        var game = position(Boards.SEVEN_CHAINS)
                .players("Ann", "Bob")
                .rack("Ann", "1G 2G 3G 4G 5G 6G")
                .rack("Bob", "3A")
                .play("done");
        assertThat(rack(game, "Ann")).containsExactly("1G", "2G", "3G", "4G", "5G", "6G");
        assertThat(game.play("place 3A", "survivor Sackson", "done").moves())
                .hasSize(6)
                .contains("place 1G");
    }

    @Test
    void aPlayerWithAnEmptyRackAndAnEmptyBagStillBuys() {
        var game = position("TT").rack("Ann", "").bag("").play("buy 1 Tower", "done");
        assertThat(game.log()).startsWith("Ann has no tile that can be placed");
        assertThat(game.acting()).containsExactly("Bob");
    }

    @Test
    void deadlockComesBeforeAnyoneBuysEvenWithTilesInTheBag() {
        var game = position(Boards.SEVEN_CHAINS)
                .players("Ann", "Bob")
                .rack("Ann", "1G 2G 3G 4G 5G 6G")
                .rack("Bob", "1E 2E 3E 4E 5E 6E")
                .start();
        assertThat(game.acting()).isEmpty();
        assertThat(view(game).bag()).isPositive();
    }

    @Test
    void deadTilesAreNoDeadlockWhileTheBagCanReplaceThem() {
        var racks =
                position(Boards.TWO_SAFE).rack("Ann", "1B").rack("Bob", "2B").rack("Cy", "3B");
        assertThat(racks.start().acting()).containsExactly("Ann");
        assertThat(racks.bag("").start().acting()).isEmpty();
    }

    @Test
    void the41TilesAreOneChains() {
        var game = position("""
                TTTTTTTTTT
                TTTTTTTTTT
                TTTTTTTTTT
                TTTTTTTTTT
                ..........
                WWWWW.....
                """).shares(TOWER, 5).shares(WORLDWIDE, 5).start();
        assertThat(game.moves()).doesNotContain("end");
    }

    @Test
    void anEmptyBoardIsNotAllSafe() {
        assertThat(position("#").start().moves()).doesNotContain("end");
    }

    @Test
    void nobodyHasToEndAndFoundingAChainUndoesAllSafe() {
        var game = position("""
                TTTTTTTTTTT
                ...........
                #..........
                """).rack("Bob", "2C").start();
        assertThat(game.moves()).contains("end");
        assertThat(game.play("place 12I", "done").moves()).contains("end");
        assertThat(game.play("place 2C", "found Sackson").moves()).doesNotContain("end");
    }

    @Test
    void endingSkipsTheRefillAndSharesOffTheBoardAreWorthNothing() {
        var game = position(Boards.TWO_SAFE).shares(FESTIVAL, 9).play("place 12I", "end");
        assertThat(rack(game, "Ann")).isEmpty();
        assertThat(scores(game)).containsExactly(6000, 6000, 6000);
    }

    @Test
    void timeoutsTakeTheFirstChoiceAndNeverSpendOrEnd() {
        Match match =
                position("""
                WW.SS
                ..F..
                ..F..
                """).rack("Ann", "3A 10A").shares(SACKSON, 2).start().match();
        while (match.phase().acting().contains(Seat.FIRST)) {
            match.play(Seat.FIRST, match.timeoutMove(Seat.FIRST).text());
        }
        assertThat(match.steps())
                .extracting(step -> step.move())
                .containsExactly("place 3A", "survivor Worldwide", "defunct Sackson", "trade 0", "sell 0", "done");
        Match mayEnd = position(Boards.TWO_SAFE).play("place 12I").match();
        assertThat(mayEnd.timeoutMove(Seat.FIRST).text()).isEqualTo("done");
    }

    @Test
    void theLogSaysSoWhenAPlayerBuysNothing() {
        assertThat(position("TT").bag("").play("place 12I", "done").log()).endsWith("Ann buys nothing");
        assertThat(position("TT")
                        .bag("")
                        .play("place 12I", "buy 1 Tower", "done")
                        .log())
                .endsWith("Ann buys 1 Tower for $400");
    }

    @Test
    void theLogSaysOnceThatTheBagIsEmpty() {
        var game = position("").bag("1A 1C").start().dice("1A", "1C").play("place 12I", "done");

        assertThat(game.log()).endsWith("Ann buys nothing", "Ann draws 1A", "Ann draws 1C", "The bag is empty");
    }

    @Test
    void theViewSaysThatTheGameMayBeEndedWhenPlacingAndWhenBuying() {
        var game = position(Boards.TWO_SAFE).start();

        assertThat(view(game).mayEnd()).isTrue();
        assertThat(view(game.play("place 12I")).mayEnd()).isTrue();
        assertThat(view(position("TT").start()).mayEnd()).isFalse();
    }

    @Test
    void everyoneHearsEachFinalBonusAndSale() {
        var game = position(Boards.TWO_SAFE).shares(TOWER, 2, 1).play("end");

        assertThat(game.log("Cy"))
                .containsExactly(
                        "Ann ends the game",
                        "Ann gets the majority bonus of Tower: $9,000",
                        "Bob gets the minority bonus of Tower: $4,500",
                        "Ann sells 2 Tower for $1,800",
                        "Bob sells 1 Tower for $900",
                        "Ann: $6,000 cash + $9,000 bonuses + $1,800 shares = $16,800",
                        "Bob: $6,000 cash + $4,500 bonuses + $900 shares = $11,400",
                        "Cy: $6,000 cash + $0 bonuses + $0 shares = $6,000");
        assertThat(view(game).phase()).isEqualTo("over");
    }
}
