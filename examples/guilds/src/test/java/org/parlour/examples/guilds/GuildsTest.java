package org.parlour.examples.guilds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.examples.guilds.Card.*;
import static org.parlour.examples.guilds.Position.annHolds;
import static org.parlour.examples.guilds.Seen.byAnn;
import static org.parlour.testkit.Scenario.scenario;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.parlour.api.Seat;
import org.parlour.api.scene.Hand;
import org.parlour.api.scene.Scene;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Report;
import org.parlour.testkit.Scenario;

class GuildsTest {
    @Test
    void passesTheChecksWhichReachEveryCardAndQuestion() {
        // Random players seldom afford the dearest cards. With this seed they play them all.
        Report report = Checks.of(new Guilds()).seed(3).run();
        report.requireSound();
        // The report names the texts that no match reached.
        assertThat(report.in(Locale.ENGLISH)).doesNotContain("ask.", "move.", "log.", "name.", "text.");
    }

    @Test
    void aTurnIsActionsThenCoinsThenPurchasesThenANewHand() {
        Scenario game = annHolds(HAWKER, PENNY, GROAT, GROAT, STALL).play("play hawker", "shop", "buy scribe");
        assertThat(game.moves()).contains("buy stall", "done").doesNotContain("buy groat");

        assertThat(game.play("buy cooper").log("Bob"))
                .containsExactly(
                        "Ann plays Hawker",
                        "Ann plays Penny, Groat, Groat",
                        "Ann buys Scribe",
                        "Ann buys Cooper",
                        "Ann draws 5 cards");
        assertThat(game.acting()).containsExactly("Bob");
        assertThat(byAnn(game).counters()).isEqualTo("Round 1 of 30 · Plays: 1 · Buys: 1 · Money: 0");
    }

    @Test
    void theGameEndsAfterTheTurnInWhichTheLastCharterGoes() {
        Scenario game = annHolds(FLORIN, FLORIN, GROAT, FINE).sold(7, CHARTER).play("shop", "buy charter");
        assertThat(game.outcome().score(Seat.FIRST)).hasValue(4);
        assertThat(game.outcome().rank(Seat.FIRST)).isEqualTo(1);
        assertThat(reason(game)).isEqualTo("The last Charter is gone");
    }

    @Test
    void theGameEndsWhenThreePilesAreEmptyAndATieGoesToWhoeverHadFewerTurns() {
        Position tied = annHolds(TOWNHOUSE);
        assertThat(tied.sold(8, FINE, SCRIBE).play("shop", "done").acting()).containsExactly("Bob");

        Scenario game = tied.sold(8, FINE, SCRIBE, STALL).play("shop", "done");
        assertThat(reason(game)).isEqualTo("Three piles are empty");
        assertThat(game.outcome().score(Seat.FIRST)).isEqualTo(game.outcome().score(Seat.of(1)));
        assertThat(game.outcome().rank(Seat.FIRST)).isEqualTo(2);
    }

    @Test
    void theGameEndsAfterTheLastRound() {
        Scenario game = scenario(new Guilds()).players("Ann", "Bob").option("rounds", "5");
        for (int turn = 0; turn < 10; turn++) {
            game.play("shop", "done");
        }
        assertThat(reason(game)).isEqualTo("The last round is over");
    }

    @Test
    void everyTownSellsTenActionsBesideTheSevenOtherPiles() {
        for (String town : List.of("first-game", "rivalry", "fine-work", "random")) {
            Scenario game = scenario(new Guilds()).players("Ann", "Bob").option("town", town);
            assertThat(((Hand) game.view(Scene.class).parts().get(0)).cards()).hasSize(17);
        }
    }

    @Test
    void moneyBeatsChance() {
        assertThat(winsIn40Games("money", "random")).isEqualTo(40);
    }

    @Test
    void aMixOfActionsBeatsMoney() {
        assertThat(winsIn40Games("money:draper draper draper bailiff scribe", "money"))
                .isGreaterThan(20);
    }

    @Test
    void theTrainedBotBeatsMoney() {
        assertThat(winsIn40Games("quick", "money")).isGreaterThanOrEqualTo(28);
    }

    private static long winsIn40Games(String bot, String rival) {
        Bots bots = Bots.builtIn().with(new MoneyBot());
        Results results = Simulation.of(new Guilds(), 1, List.of(bot, rival), Map.of(), bots)
                .play(0, 40);
        assertThat(results.botFaults()).isZero();
        return results.bots().get(0).wins();
    }

    private static String reason(Scenario game) {
        return game.match().words().say(game.outcome().reason());
    }
}
