package org.parlour.engine.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeatingPlanTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 12})
    void eachBotHasEachSeatAndFollowsEachOtherEquallyOften(int players) {
        SeatingPlan plan = new SeatingPlan(players);
        Map<List<Integer>, Integer> seated = new HashMap<>();
        Map<List<Integer>, Integer> neighbours = new HashMap<>();

        for (int game = 0; game < 2 * players * (players - 1); game++) {
            int[] bots = plan.of(game);
            for (int seat = 0; seat < players; seat++) {
                seated.merge(List.of(seat, bots[seat]), 1, Integer::sum);
                neighbours.merge(List.of(bots[seat], bots[(seat + 1) % players]), 1, Integer::sum);
            }
        }

        assertThat(seated.values()).hasSize(players * players).containsOnly(2 * (players - 1));
        assertThat(neighbours.values()).hasSize(players * (players - 1)).containsOnly(2 * players);
    }

    @Test
    void theFirstRoundRotatesTheOrderThatWasGiven() {
        assertThat(new SeatingPlan(5).of(0)).containsExactly(0, 1, 2, 3, 4);
        assertThat(new SeatingPlan(5).of(1)).containsExactly(1, 2, 3, 4, 0);
        assertThat(new SeatingPlan(1).of(7)).containsExactly(0);
    }
}
