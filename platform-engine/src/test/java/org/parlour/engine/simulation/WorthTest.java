package org.parlour.engine.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.parlour.engine.bots.TreeGame.ask;
import static org.parlour.engine.bots.TreeGame.move;
import static org.parlour.engine.bots.TreeGame.roll;
import static org.parlour.engine.bots.TreeGame.won;

import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.engine.bots.TreeGame;

class WorthTest {
    /** Each buys one thing. A forge wins five duels in six against a hut or a tent, and any other duel is even. */
    private static final Game SHOP = TreeGame.open(2, shop(0, first -> shop(1, second -> duel(first, second))));

    @Test
    void thePlantedAnswerIsFound() {
        Map<String, Estimate> worth = Simulation.of(SHOP, 1, "random", "random")
                .withWorth()
                .play(0, 20_000)
                .worth()
                .changes();

        // A random rival has a forge one time in three. Against that rival a forge wins 13/18, and the others 7/18.
        assertThat(worth.get("buy forge").value()).isCloseTo(7.0 / 18 - 0.5, within(0.015));
        assertThat(worth.get("buy hut").value()).isCloseTo(10.0 / 18 - 0.5, within(0.015));
        assertThat(worth.get("buy forge").high()).isNegative();
        assertThat(worth).as("a forced move cannot be barred").doesNotContainKey("duel");
    }

    @Test
    void aCardThatGoodPlayNeverNeedsIsWorthNothing() {
        Map<String, Estimate> worth = Simulation.of(SHOP, 1, "mcts:300", "mcts:300")
                .withWorth()
                .play(0, 600)
                .worth()
                .changes();

        assertThat(worth.get("buy forge").value()).isCloseTo(1.0 / 6 - 0.5, within(0.07));
        assertThat(worth.get("buy hut").value()).isCloseTo(0, within(0.01));
    }

    @Test
    void measuringItChangesNoOtherFigureHoweverTheGamesAreSplit() {
        Simulation plain = Simulation.of(SHOP, 1, "random", "random");
        Results whole = plain.withWorth().play(0, 400);
        Results parts = plain.withWorth().play(150, 400).plus(plain.withWorth().play(0, 150));

        assertThat(whole.isSameAs(plain.play(0, 400))).isTrue();
        assertThat(whole.seats().get(0).wins())
                .isEqualTo(plain.play(0, 400).seats().get(0).wins());
        assertThat(parts.worth().changes()).isEqualTo(whole.worth().changes());
    }

    private static TreeGame.Position shop(int seat, Function<String, TreeGame.Position> then) {
        return ask(
                seat,
                Stream.of("forge", "hut", "tent")
                        .map(thing -> move("buy " + thing, then.apply(thing)))
                        .toArray(TreeGame.Branch[]::new));
    }

    private static TreeGame.Position duel(String first, String second) {
        int firstWinsUpTo = 3 + (first.equals("forge") ? 2 : 0) - (second.equals("forge") ? 2 : 0);
        return ask(0, roll("duel", dice -> won(dice.roll(6) <= firstWinsUpTo ? 0 : 1)));
    }
}
