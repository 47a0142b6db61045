package org.parlour.launcher.play;

import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import org.parlour.api.Dice;
import org.parlour.engine.Chance;
import picocli.CommandLine.Option;

/** The options of both {@code play} and {@code resume}, which a record does not keep. */
final class PlayOptions {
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

    @Option(
            names = "--clock",
            paramLabel = "MINUTES+SECONDS",
            converter = ClockArgument.Converter.class,
            description = "Each person's time for the whole match, and what a move adds, such as 5+3.")
    private Optional<ClockArgument> clock = Optional.empty();

    Dice dice() {
        return Chance.scripted(
                outcomes.stream().map(String::strip).toList(),
                seed.map(Chance::seeded).orElseGet(Chance::secure));
    }

    long botSeed() {
        return seed.orElseGet(() -> new SecureRandom().nextLong());
    }

    /** Refuses a timer or a clock that is out of range. */
    Timing timing() {
        Timing timing = new Timing(seconds, clock);
        timing.setup();
        return timing;
    }
}
