package org.parlour.engine.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.engine.bots.TreeGame.ask;
import static org.parlour.engine.bots.TreeGame.move;
import static org.parlour.engine.bots.TreeGame.roll;
import static org.parlour.engine.bots.TreeGame.won;

import org.junit.jupiter.api.Test;
import org.parlour.engine.bots.TreeGame;

class ArcTest {
    @Test
    void aGameThatItsFirstRollDecidesIsDecidedEarlyAndItsLeaderAlwaysWins() {
        Arc arc = arcOf(ask(0, roll("roll", dice -> walk(19, won(dice.roll(2) - 1)))));

        assertThat(arc.decided().mean().value()).isLessThanOrEqualTo(10);
        assertThat(arc.leaderWins().get(5).orElseThrow().value()).isEqualTo(1);
    }

    @Test
    void aGameThatItsLastRollDecidesIsDecidedLate() {
        Arc arc = arcOf(walk(19, ask(0, roll("roll", dice -> won(dice.roll(2) - 1)))));

        assertThat(arc.decided().mean().value()).isGreaterThan(75);
    }

    @Test
    void aLeadThatIsOftenLostChanges() {
        Arc arc = arcOf(ask(0, roll("lead", dice -> {
            int leader = dice.roll(2) - 1;
            return walk(18, ask(0, roll("roll", last -> won(last.roll(4) == 1 ? 1 - leader : leader))));
        })));

        assertThat(arc.leaderWins().get(5).orElseThrow().value()).isBetween(0.6, 0.9);
        assertThat(arc.leadChanges().mean().value()).isBetween(0.1, 0.7);
    }

    private static Arc arcOf(TreeGame.Position start) {
        return Simulation.of(TreeGame.open(2, start), 1, "random", "random")
                .withArc()
                .play(0, Arc.GAMES)
                .arc();
    }

    private static TreeGame.Position walk(int steps, TreeGame.Position end) {
        return steps == 0 ? end : ask(steps % 2, move("walk", walk(steps - 1, end)));
    }
}
