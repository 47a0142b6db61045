package org.parlour.engine.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.engine.bots.TreeGame.ask;
import static org.parlour.engine.bots.TreeGame.move;
import static org.parlour.engine.bots.TreeGame.roll;
import static org.parlour.engine.bots.TreeGame.won;

import org.junit.jupiter.api.Test;
import org.parlour.api.Game;
import org.parlour.engine.bots.TreeGame;

class VarietyTest {
    @Test
    void oneGameThatIsPlayedManyTimesCountsOnce() {
        Game fixed = TreeGame.open(2, ask(0, move("win", won(0)), move("lose", won(1))));

        assertThat(Simulation.of(fixed, 1, "mcts:20", "mcts:20").play(0, 100).independentGames())
                .isEqualTo(1);
        assertThat(Simulation.of(fixed, 1, "random", "random").play(0, 100).independentGames())
                .isEqualTo(100);
    }

    @Test
    void aSmallGameOfChanceIsIndependentHoweverOftenItComesOutTheSame() {
        Game coin = TreeGame.open(2, ask(0, roll("toss", dice -> won(dice.roll(2) - 1))));

        assertThat(Simulation.of(coin, 1, "random", "random").play(0, 100).independentGames())
                .isEqualTo(100);
    }
}
