package org.parlour.distribution.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.parlour.distribution.Soak;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.simulation.Estimate;
import org.parlour.engine.simulation.Results;
import org.parlour.engine.simulation.Simulation;
import org.parlour.games.acquire.Acquire;
import org.parlour.games.blocks.Blocks;
import org.parlour.games.goose.Goose;
import org.parlour.games.snakes.Snakes;

/** The simulator, the dice and the rules together, against figures that are known exactly. */
class KnownFiguresIT {
    @Test
    void aQuarterOfAMillionRacesGiveThePublishedFigures() {
        classicGooseForTwo(250_000, 2);
        miltonBradleySnakesAlone(250_000, 2);
    }

    @Soak
    void aMillionGiveThemTwiceAsClosely() {
        classicGooseForTwo(1_000_000, 1);
        miltonBradleySnakesAlone(1_000_000, 1);
    }

    /** Groote, Wiedijk and Zantema, SIAM Review 58(1), 2016. */
    private static void classicGooseForTwo(int games, int slack) {
        Results results = Simulation.of(
                        new Goose(), 1, List.of("random", "random"), Map.of("variant", "classic"), Bots.builtIn())
                .play(0, games);
        assertNear(results.share(results.seats().get(0).wins()), 0.393625, 0.002 * slack);
        assertNear(results.share(results.seats().get(1).wins()), 0.379985, 0.002 * slack);
        assertNear(results.share(results.draws()), 0.226390, 0.002 * slack);
        assertNear(results.lengths().mean(), 29.065, 0.08 * slack);
    }

    /** Althoen, King and Schilling, 1993. */
    private static void miltonBradleySnakesAlone(int games, int slack) {
        Results results = Simulation.of(
                        new Snakes(), 1, List.of("random"), Map.of("board", "milton-bradley"), Bots.builtIn())
                .play(0, games);
        assertNear(results.lengths().mean(), 39.225122, 0.11 * slack);
    }

    @Test
    void mctsFindsTheBestBlocksScore() {
        Results results = Simulation.of(new Blocks(), 1, "mcts:20000").play(0, 3);
        assertThat(results.bots().get(0).scores().max()).isEqualTo(160);
    }

    @Test
    void mctsBeatsRandomAtAcquireEvenWithLittleThought() {
        Results results = Simulation.of(new Acquire(), 1, "mcts:40", "random", "random", "random")
                .play(0, 16);
        assertThat(results.botFaults()).isZero();
        assertThat(results.share(results.bots().get(0).wins()).low()).isGreaterThan(0.25);
    }

    /** Within twice the 95% margin, about four standard errors, so that a change of seed passes too. */
    private static void assertNear(Estimate measured, double exact, double widestTolerance) {
        double tolerance = measured.high() - measured.low();
        assertThat(tolerance).isLessThan(widestTolerance);
        assertThat(measured.value()).isCloseTo(exact, within(tolerance));
    }
}
