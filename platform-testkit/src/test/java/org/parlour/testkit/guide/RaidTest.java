package org.parlour.testkit.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.parlour.testkit.Scenario.scenario;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.parlour.api.Seat;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Report;

class RaidTest {
    @Test
    void passesEveryCheck() {
        Report report =
                Checks.of(new Raid()).option("target", "10").matches(50).seed(7).run();
        report.requireSound();
        assertEquals(List.of(), report.gaps());
    }

    @Test
    void aRaidOnASeatWithNoShieldPays() {
        var game = scenario(new Raid()).players("Ann", "Bob").option("loot", "very-rich");
        game.dice("sword", "sword", "shield", 5).play("raid sword seat2");
        assertEquals(List.of("pass"), game.moves());
        assertTrue(game.log("Bob").contains("Ann draws 1 card"));
        assertTrue(game.playAs("Bob", "pass").log().contains("Ann earns 5 coins"));
    }

    @Test
    void aKeyWithNoWordsDropsItsLine() {
        var game = scenario(new Raid()).players("Ann", "Bob");
        List<String> before = game.log();
        assertEquals(before, game.play("feast").log());
    }

    @Test
    void theBoldBotRaids() {
        Match match = scenario(new Raid()).players("Ann", "Bob").dice("sword").match();
        assertEquals(
                "raid sword seat2",
                new Bold().choose(match.decision(Seat.FIRST, Chance.seeded(0))).text());
    }
}
