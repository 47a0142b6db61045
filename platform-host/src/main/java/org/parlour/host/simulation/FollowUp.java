package org.parlour.host.simulation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.parlour.engine.input.Limit;
import org.parlour.engine.simulation.Run;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.text.InputException;

/**
 * The smaller runs that put a simulation's findings in their place. Each stops at a time limit.
 *
 * @param stronger the same deals between better bots, if weak ones found something
 * @param amongRandom one good bot among random ones, which shows what skill is worth
 */
record FollowUp(Optional<Summary> stronger, Optional<Summary> amongRandom) {
    static final FollowUp NONE = new FollowUp(Optional.empty(), Optional.empty());

    private static final int MOST_GAMES = 400;
    private static final Duration TICK = Duration.ofMillis(100);

    /** Whether a bot took part that is far from the game's best play. */
    static boolean isWeak(Summary summary) {
        Simulation simulation = summary.simulation();
        return summary.hasChoices()
                && simulation.bots().stream()
                        .anyMatch(bot ->
                                List.of("random", "easy", "quick").contains(bot) && !bot.equals(simulation.soundBot()));
    }

    record Runner(int threads, BooleanSupplier stop) {
        Optional<Summary> stronger(Summary weak) {
            Simulation simulation = weak.simulation();
            return play(
                    weak,
                    Collections.nCopies(simulation.bots().size(), simulation.soundBot()),
                    Duration.ofSeconds(Limit.CHECK_SECONDS.most()));
        }

        Optional<Summary> amongRandom(Summary alike) {
            Simulation simulation = alike.simulation();
            List<String> bots =
                    new ArrayList<>(Collections.nCopies(simulation.bots().size(), "random"));
            bots.set(0, simulation.soundBot());
            return play(
                    alike, bots, Duration.ofSeconds(Limit.CHECK_SECONDS.most()).dividedBy(2));
        }

        /** None, if those bots cannot play the game. */
        private Optional<Summary> play(Summary like, List<String> bots, Duration longest) {
            long games = Math.min(MOST_GAMES, like.results().games());
            long end = System.nanoTime() + longest.toNanos();
            try {
                Simulation simulation = like.simulation().between(bots);
                try (Run run = simulation.start(0, games, threads)) {
                    for (boolean over = false; !over; ) {
                        over = stop.getAsBoolean() || run.await(TICK) || System.nanoTime() - end > 0;
                    }
                    return Optional.of(new Summary(
                            simulation, games, run.results(), run.elapsed(), like.words(), like.language(), NONE));
                }
            } catch (InputException e) {
                return Optional.empty();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return Optional.empty();
            }
        }
    }
}
