package org.parlour.launcher.play;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Dice;
import org.parlour.engine.Chance;
import org.parlour.engine.pace.Pace;
import picocli.CommandLine.Option;

/** The options of both {@code play} and {@code resume}, which a record does not keep. */
final class Conditions {
    @Option(names = "--seed", paramLabel = "N", description = "Make the dice and the bots' choices repeatable.")
    private Optional<Long> seed = Optional.empty();

    @Option(
            names = "--dice",
            paramLabel = "OUTCOME",
            split = PlayCommand.COMMA,
            splitSynopsisLabel = ",",
            description = "The first chance outcomes, such as 4,2,2,2.")
    private List<String> outcomes = List.of();

    @Option(names = "--timer", paramLabel = "SECONDS", description = "The time for each decision.")
    private Optional<Long> seconds = Optional.empty();

    Dice dice() {
        return Chance.scripted(
                outcomes.stream().map(String::strip).toList(),
                seed.map(Chance::seeded).orElseGet(Chance::secure));
    }

    long botSeed() {
        return seed.orElseGet(() -> new SecureRandom().nextLong());
    }

    Optional<Duration> timer() {
        return seconds.map(Pace::timer);
    }
}
