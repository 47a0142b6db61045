package org.parlour.engine.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Game;
import org.parlour.api.Info;
import org.parlour.api.Option;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.bots.TreeGame;
import org.parlour.engine.text.InputException;

class SweepTest {
    private static final Game GAME = new TreeGame(
            Info.of("tree", 2, 4)
                    .options(
                            Option.range("target", 1, 5_000, 9),
                            Option.text("motto", (text, setup) -> text, setup -> "")),
            dice -> TreeGame.drawn());

    @Test
    void everyCombinationHasTheSameSeed() {
        List<Simulation> simulations = simulations(new Sweep(List.of(" Target ＝ 3..4，７", "motto=a\\,b, Ｃ"), List.of()));

        assertThat(simulations)
                .extracting(each -> String.join(" ", each.options().values()))
                .containsExactly("3 a,b", "3 Ｃ", "4 a,b", "4 Ｃ", "7 a,b", "7 Ｃ");
        assertThat(simulations).extracting(Simulation::seed).containsOnly(5L);
    }

    @Test
    void aSmallerTableTakesTheFirstBotsAndALargerRepeatsTheLast() {
        assertThat(simulations(new Sweep(List.of(), List.of(2, 4))))
                .extracting(Simulation::bots)
                .containsExactly(List.of("hard", "easy"), List.of("hard", "easy", "random", "random"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        target              | KEY=A,B,C
        target=5,0          | target=0
        taregt=1,2          | target
        target=1..999999999 | parlour.limit.sweep
        target=1..900;motto=a,b | parlour.limit.sweep
        target=1;target=2   | twice
        """)
    void aBadOneIsRefused(String options, String cause) {
        assertThatThrownBy(() -> simulations(new Sweep(List.of(options.split(";")), List.of())))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 5, Integer.MAX_VALUE})
    void soIsANumberOfPlayersThatTheGameDoesNotTake(int players) {
        assertThatThrownBy(() -> simulations(new Sweep(List.of(), List.of(2, players))))
                .hasMessageContaining("2 to 4");
    }

    private static List<Simulation> simulations(Sweep sweep) {
        return sweep.simulations(GAME, 5, List.of("hard", "easy", "random"), Map.of(), Bots.builtIn());
    }
}
