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

    @Test
    void aThingIsMeasuredByTheMoveThatGetsItAndNotByItsUse() {
        // Saving wins two games in six. A forge wins five if it is used, and none if it is not.
        TreeGame.Position owner = ask(0, winsUpTo("use forge", 5), move("rest", won(1)));
        Game game = TreeGame.open(2, ask(0, move("buy forge", owner), winsUpTo("save", 2)));

        Map<String, Estimate> worth = Simulation.of(game, 1, "mcts:200", "mcts:200")
                .withWorth()
                .play(0, 1_000)
                .worth()
                .changes();

        // Only the first seat decides, and it is the measured one in half the games.
        assertThat(worth.get("buy forge").value()).isCloseTo((2.0 / 6 - 5.0 / 6) / 2, within(0.04));
        assertThat(worth).containsOnlyKeys("buy forge", "save", "rest");
    }

    @Test
    void aUseIsMeasuredIfTheThingOftenComesUnchosen() {
        TreeGame.Position owner = ask(0, winsUpTo("use forge", 5), move("rest", won(1)));
        TreeGame.Position shop = ask(0, move("buy forge", owner), winsUpTo("save", 2));
        Game game = TreeGame.open(2, ask(0, roll("inherit", dice -> dice.roll(2) == 1 ? owner : shop)));

        Worth worth = Simulation.of(game, 1, "random", "random")
                .withWorth()
                .play(0, 400)
                .worth();

        assertThat(worth.changes()).containsKeys("buy forge", "use forge");
    }

    private static TreeGame.Branch winsUpTo(String text, int highestRoll) {
        return roll(text, dice -> won(dice.roll(6) <= highestRoll ? 0 : 1));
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
        return ask(0, winsUpTo("duel", firstWinsUpTo));
    }
}
