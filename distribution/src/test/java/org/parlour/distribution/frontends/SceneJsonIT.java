package org.parlour.distribution.frontends;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.api.scene.Drawable;
import org.parlour.api.scene.Scene;
import org.parlour.distribution.Parlour;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.text.Words;
import org.parlour.host.plugins.Plugins;
import org.parlour.table.json.SceneJson;
import org.parlour.table.json.SceneReader;
import tools.jackson.databind.JsonNode;

/** A remote table's scene is the game's own, as far as JSON can tell. */
class SceneJsonIT {
    private static final int STEPS = 120;

    static Stream<Arguments> games() {
        List<Path> examples = Stream.of("chess", "clues", "guilds", "hamlets", "hex", "kuhn", "skerries")
                .map(game -> Parlour.ROOT.resolve("examples/%1$s/target/%1$s.jar".formatted(game)))
                .toList();
        return Stream.of(Plugins.load(List.of(Parlour.HOME.resolve("games"))), Plugins.loadEach(examples))
                .flatMap(catalog -> catalog.games().stream())
                .map(game -> Arguments.of(game.info().id(), game));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("games")
    void aSceneThatIsReadBackIsWrittenTheSame(String id, Game game) {
        Dice dice = Chance.seeded(1);
        String[] names = IntStream.range(0, game.info().maxPlayers())
                .mapToObj(seat -> "Player " + seat)
                .toArray(String[]::new);
        Match match = Match.of(game).players(names).dice(dice).start();
        while (!match.phase().isOver() && match.steps().size() < STEPS) {
            Seat seat = match.phase().acting().first();
            JsonNode written = SceneJson.of(((Drawable) match.view(Seats.of(seat))).scene(), match.words());

            Scene read = SceneReader.read(written, match.moves(seat));

            assertThat(SceneJson.of(read, Words.engine().naming(match.players()))
                            .toString())
                    .isEqualTo(written.toString());
            assertThat(match.play(seat, dice.pick(match.moves(seat), Move::text).text()))
                    .isEmpty();
        }
    }
}
