package org.parlour.games.acquire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.games.acquire.Chain.AMERICAN;
import static org.parlour.games.acquire.Chain.FESTIVAL;
import static org.parlour.games.acquire.Chain.IMPERIAL;
import static org.parlour.games.acquire.Chain.TOWER;
import static org.parlour.games.acquire.Chain.WORLDWIDE;
import static org.parlour.games.acquire.Looks.board;
import static org.parlour.games.acquire.Looks.listing;
import static org.parlour.games.acquire.Looks.money;
import static org.parlour.games.acquire.Looks.rack;
import static org.parlour.games.acquire.Looks.scores;
import static org.parlour.games.acquire.Looks.shares;
import static org.parlour.games.acquire.Looks.view;
import static org.parlour.games.acquire.Position.position;
import static org.parlour.testkit.Scenario.scenario;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.testkit.Scenario;

class UseCasesTest {
    private static Scenario newGame() {
        return scenario(new Acquire()).players("Ann", "Bob", "Cy");
    }

    @Test
    void uc01EveryoneStartsWith6000() {
        assertThat(money(newGame())).containsExactly(6000, 6000, 6000);
    }

    @Test
    void uc01TheTileClosestTo1AStarts() {
        var game = newGame().dice("7F", "2B", "5A");
        assertThat(game.log()).contains("Bob draws 2B onto the board", "Bob is closest to 1A and starts");
        assertThat(game.acting()).containsExactly("Bob");
    }

    @ParameterizedTest
    @CsvSource({"open, true", "hidden, false"})
    void uc01TheGroupChoosesOpenOrHiddenHoldings(String holdings, boolean othersAreSeen) {
        var game = newGame().option("holdings", holdings);
        assertThat(game.view("Ann", AcquireView.class).players())
                .extracting(player -> player.holding().isPresent())
                .containsExactly(true, othersAreSeen, othersAreSeen);
    }

    @Test
    void uc02TheFounderPicksAFreeChainAndGetsAShare() {
        var game = position("#..TT.WW").rack("Ann", "2A").play("place 2A");
        assertThat(game.moves())
                .containsExactly(
                        "found Sackson", "found Festival", "found Imperial", "found American", "found Continental");
        game.play("found Imperial");
        assertThat(board(game)).isEqualTo("II.TT.WW\n");
        assertThat(shares(game, IMPERIAL)).containsExactly(1, 0, 0);
        assertThat(listing(game, IMPERIAL).stock()).isEqualTo(24);
        assertThat(game.log()).contains("Ann founds Imperial with 2 tiles and takes a free share");
    }

    @Test
    void uc02TheFounderGetsNoShareIfNoStockIsLeft() {
        var game = position("#").rack("Ann", "2A").shares(TOWER, 0, 25).play("place 2A", "found Tower");
        assertThat(shares(game, TOWER)).containsExactly(0, 25, 0);
        assertThat(game.log()).contains("Ann founds Tower with 2 tiles, but no share is left to take");
    }

    @Test
    void uc03ATileBetweenTwoChainsMergesTheSmallerIntoTheLarger() {
        var game = position("WW.AAA")
                .rack("Ann", "3A")
                .shares(WORLDWIDE, 1, 5)
                .play("place 3A", "sell 0", "trade 2", "sell 1");
        assertThat(board(game)).isEqualTo("AAAAAA\n");
        assertThat(game.log())
                .containsExactly(
                        "Ann places 3A",
                        "Merger! American takes over Worldwide",
                        "Bob gets the majority bonus of Worldwide: $2,000",
                        "Ann gets the minority bonus of Worldwide: $1,000",
                        "Ann sells no Worldwide",
                        "Bob trades 2 Worldwide for 1 American",
                        "Bob sells 1 Worldwide for $200",
                        "American grows to 6 tiles");
        assertThat(money(game)).containsExactly(7000, 8200, 6000);
        assertThat(shares(game, WORLDWIDE)).containsExactly(1, 2, 0);
    }

    @Test
    void uc04Buying2TowerIsPaidForAndIssued() {
        var game = position("TT").play("place 12I", "buy 2 Tower");
        assertThat(money(game)).containsExactly(5200, 6000, 6000);
        assertThat(shares(game, TOWER)).containsExactly(2, 0, 0);
        assertThat(listing(game, TOWER).stock()).isEqualTo(23);
        assertThat(game.log()).endsWith("Ann buys 2 Tower for $800");
    }

    @Test
    void uc04WithNoMoneyBuyingAmericanIsRefusedWithAMessage() {
        var game = position("AAAA").money(0).play("place 12I");
        assertThat(game.refusal("buy 1 American")).isEqualTo("You have $0; American costs $500");
    }

    @Test
    void uc04WithFestivalSoldOutThePlayerIsAskedAgain() {
        var game = position("FF.TT").shares(FESTIVAL, 0, 25).play("place 12I");
        assertThat(game.refusal("buy 1 Festival")).isEqualTo("Festival is sold out: no stock is left");
        assertThat(game.acting()).containsExactly("Ann");
        assertThat(game.moves()).containsExactly("buy 1 Tower", "buy 2 Tower", "buy 3 Tower", "done");
    }

    @Test
    void uc05ATileIsDrawnBetweenTurns() {
        var game =
                position("").rack("Ann", "1A 1C 1E 1G 1I 3A").start().dice("7F").play("place 1A", "done");
        assertThat(rack(game, "Ann")).containsExactly("1C", "1E", "1G", "1I", "3A", "7F");
        assertThat(game.acting()).containsExactly("Bob");
    }

    @Test
    void uc05NoTileIsDrawnWhenTheBagIsEmpty() {
        var game = position("").rack("Ann", "1A 1C").bag("").play("place 1A", "done");
        assertThat(rack(game, "Ann")).containsExactly("1C");
        assertThat(game.acting()).containsExactly("Bob");
    }

    @Test
    void uc05APlayerMayExitBetweenTurnsAndComeBack() {
        var game = newGame();
        Match left = game.play(game.moves().get(0)).match();
        while (!left.phase().name().equals("place")) {
            game.play(left.timeoutMove(left.phase().acting().first()).text());
        }
        Match resumed = Match.replay(new Acquire(), left.record(), Chance.seeded(1));
        assertThat(resumed.view(resumed.seats())).isEqualTo(view(game));
    }

    @Test
    void uc06ThePlayerOnTurnMayEndTheGameAt41Tiles() {
        var game = position("""
                        TTTTTTTTTT
                        TTTTTTTTTT
                        TTTTTTTTTT
                        TTTTTTTTTT
                        ..........
                        WW........
                        """).rack("Ann", "11A").shares(TOWER, 2, 1).start();
        assertThat(game.moves()).containsExactly("place 11A");
        game.play("place 11A");
        assertThat(game.refusalOf("Bob", "end")).contains("not Bob's decision");
        game.play("end");
        assertThat(scores(game)).containsExactly(6000 + 12_000 + 2400, 6000 + 6000 + 1200, 6000);
        assertThat(game.log()).contains("Ann: $6,000 cash + $12,000 bonuses + $2,400 shares = $20,400");
    }

    @Test
    void uc06ThePlayerOnTurnMayEndTheGameWhenAllChainsAreSafe() {
        var game = position(Boards.TWO_SAFE).shares(AMERICAN, 0, 1).play("end");
        assertThat(scores(game)).containsExactly(6000, 6000 + 12_000 + 800, 6000);
        assertThat(game.match().seats()).extracting(game.outcome()::rank).containsExactly(2, 1, 2);
    }

    @Test
    void uc06OtherwiseAskingToEndChangesNothing() {
        var game = position("TTTTTTTTTT").start();
        var before = view(game);
        assertThat(game.refusal("end"))
                .isEqualTo("You cannot end the game until one chain has 41 tiles or every chain has 11 (Tower has 10)");
        assertThat(view(game)).isEqualTo(before);
    }

    @Test
    void uc06DeadlockEndsTheGame() {
        var game = position("TT")
                .rack("Bob", "")
                .rack("Cy", "")
                .bag("")
                .shares(TOWER, 1)
                .play("place 12I", "done");
        assertThat(game.log()).contains("Nobody can place a tile, so the game ends");
        assertThat(scores(game)).containsExactly(6000 + 6000 + 400, 6000, 6000);
    }
}
