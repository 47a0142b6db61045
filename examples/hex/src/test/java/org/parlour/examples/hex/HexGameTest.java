package org.parlour.examples.hex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.testkit.Scenario.scenario;

import org.junit.jupiter.api.Test;
import org.parlour.api.Outcome;
import org.parlour.api.Seat;
import org.parlour.testkit.Checks;
import org.parlour.testkit.Scenario;

class HexGameTest {
    @Test
    void passesTheChecks() {
        Checks.of(new HexGame()).option("size", "5").matches(20).run().requireSound();
    }

    @Test
    void aChainWinsOnlyBetweenItsOwnersSides() {
        assertThat(start().play("C1", "A1", "B2", "B1", "A3").outcome()).isEqualTo(Outcome.win(Seat.FIRST));
        assertThat(start().play("A2", "A1", "B2", "B1", "C2", "C1").outcome()).isEqualTo(Outcome.win(Seat.of(1)));
    }

    @Test
    void aSwapMirrorsTheFirstStoneAndIsOfferedOnce() {
        Scenario game = start().play("C1", "swap");

        assertThat(game.moves()).contains("C1").doesNotContain("A3", "swap");
        assertThat(game.acting()).containsExactly("Ann");
    }

    private static Scenario start() {
        return scenario(new HexGame()).players("Ann", "Bob").option("size", "3");
    }
}
