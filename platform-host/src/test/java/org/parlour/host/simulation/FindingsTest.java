package org.parlour.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.parlour.engine.bots.Bots;
import org.parlour.engine.simulation.Simulation;
import org.parlour.engine.simulation.Sweep;

class FindingsTest {
    private static final int GAMES = 200;

    @Test
    void whatWeakPlayFoundIsReversedByBetterPlay() {
        assertThat(report(1).followedUp(1, () -> false).findings())
                .anyMatch(finding -> finding.matches(
                        "Among random bots: Seat 2 wins .* It was reversed among normal bots.*Seat 1 wins 100.0%.*"));
    }

    @Test
    void orItHolds() {
        assertThat(report(9).followedUp(1, () -> false).findings())
                .anyMatch(finding -> finding.matches("Among random bots: Seat 1 wins .* It held among normal bots.*"));
    }

    @Test
    void orItIsNotKnown() {
        assertThat(report(9).findings())
                .anyMatch(finding -> finding.endsWith("it is not known whether it holds among better bots."));
    }

    @Test
    void anOptionThatChangesNothingIsNotTheMostEven() {
        Sweep sweep = new Sweep(List.of("colour=1,2"), List.of());
        List<Report> reports = Stream.of("1", "2")
                .map(colour -> report(Map.of("colour", colour)))
                .toList();

        assertThat(Report.comparing(sweep, reports, 2).findings())
                .containsExactly(
                        "Among random bots: colour=1, colour=2 gave the very same games, so the difference between them changed nothing.");
    }

    private static Report report(int open) {
        return report(Map.of("open", String.valueOf(open)));
    }

    private static Report report(Map<String, String> options) {
        Simulation simulation = Simulation.of(new Gate(), 1, List.of("random", "random"), options, Bots.builtIn());
        return Report.of(simulation, GAMES, simulation.play(0, GAMES), Duration.ofSeconds(1), Locale.ENGLISH);
    }
}
