package org.parlour.distribution.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.api.Game;
import org.parlour.distribution.Parlour;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.training.Training;
import org.parlour.host.plugins.Plugins;

/** After a change of a game's rules, {@code ./train-models GAME} mends these. A change of the features must not need it. */
class ShippedModelsIT {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "acquire",
                "blocks",
                "cards",
                "goose",
                "snakes",
                "chess",
                "connect-four",
                "guilds",
                "hamlets",
                "hex",
                "kuhn",
                "sealed-bids",
                "skerries",
                "tic-tac-toe"
            })
    void eachWasMadeForTodaysRules(String id) {
        assertThat(Training.isUpToDate(game(id), Bots.builtIn())).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"acquire", "hamlets", "skerries", "connect-four"})
    void quickBeatsRandom(String id) {
        Results results = Simulation.of(game(id), 1, "quick", "random").play(0, 20);

        assertThat(results.botFaults()).isZero();
        assertThat(results.bots().get(0).wins()).isGreaterThanOrEqualTo(16);
    }

    @Test
    void aPlaceIsNoPartOfAKindOfMove() {
        assertThat(Simulation.of(game("skerries"), 1, "random", "random")
                        .play(0, 2)
                        .choices()
                        .kinds()
                        .keySet())
                .contains("route")
                .noneMatch(kind -> kind.startsWith("route "));
    }

    private static Game game(String id) {
        Path example = Parlour.ROOT.resolve("examples/%1$s/target/%1$s.jar".formatted(id));
        return (Files.exists(example)
                        ? Plugins.loadEach(List.of(example))
                        : Plugins.load(List.of(Parlour.HOME.resolve("games"))))
                .game(id);
    }
}
