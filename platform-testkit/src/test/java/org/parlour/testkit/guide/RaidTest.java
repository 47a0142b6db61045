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
        game.dice("SWORD", "SWORD", "SWORD", "SWORD", "SHIELD", 5).play("raid");
        assertEquals(List.of("yield"), game.moves());
        assertTrue(game.log("Bob").contains("Ann draws a card"));
        game.playAs("Bob", "yield");
        assertEquals(5, game.view("Bob", RaidView.class).villagers().get(0).coins());
    }

    @Test
    void theBoldBotRaids() {
        Match match = scenario(new Raid()).players("Ann", "Bob").dice("SWORD").match();
        assertEquals(Action.RAID, new Bold().choose(match.decision(Seat.FIRST, Chance.seeded(0))));
    }
}
