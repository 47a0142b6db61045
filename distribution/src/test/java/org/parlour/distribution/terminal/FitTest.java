package org.parlour.distribution.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.parlour.api.Dice;
import org.parlour.api.Game;
import org.parlour.api.Move;
import org.parlour.api.Seat;
import org.parlour.api.Seats;
import org.parlour.engine.Chance;
import org.parlour.engine.Match;
import org.parlour.engine.Roster;
import org.parlour.table.Snapshot;
import org.parlour.terminal.MatchRenderer;

/** Every bundled game fits 80x24, at its fullest table, from its first step to its last. */
class FitTest {
    private static final List<String> NAMES = List.of("欧阳小明", "Maximiliana", "李雷", "Ann", "Zoë", "Bob", "韩梅梅", "Cy");
    private static final int STRIDE = 7;

    static Stream<Arguments> games() {
        List<Game> games = ServiceLoader.load(Game.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
        assertThat(games).hasSizeGreaterThanOrEqualTo(5);
        return games.stream()
                .flatMap(game -> Stream.of(Locale.ENGLISH, Locale.CHINESE)
                        .map(language -> Arguments.of(game.info().id(), language, game)));
    }

    @ParameterizedTest(name = "{0} in {1}")
    @MethodSource("games")
    void theSceneFits(String id, Locale language, Game game) {
        Roster roster = new Roster();
        NAMES.stream().limit(game.info().maxPlayers()).forEach(roster::add);
        Dice dice = Chance.seeded(1);
        Match match = Match.of(game).players(roster).dice(dice).start();
        while (!match.phase().isOver()) {
            Seat seat = match.phase().acting().first();
            if (match.steps().size() % STRIDE == 0) {
                assertFits(new MatchRenderer(Snapshot.of(match, Seats.of(seat), language)));
            }
            match.play(seat, dice.pick(match.moves(seat), Move::text).text());
        }
        assertFits(new MatchRenderer(Snapshot.of(match, Seats.of(Seat.FIRST), language)));
    }

    private static void assertFits(MatchRenderer renderer) {
        List<AttributedString> scene = renderer.scene(80, MatchRenderer.USUAL_ROWS);
        assertThat(scene)
                .as(String.join("\n", scene))
                .hasSizeBetween(1, MatchRenderer.USUAL_ROWS)
                .allMatch(line -> line.columnLength() < 80 || !line.toString().endsWith("…"), "not cut at the edge");
    }
}
