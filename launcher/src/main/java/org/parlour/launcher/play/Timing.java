package org.parlour.launcher.play;

import java.util.Optional;
import org.parlour.engine.text.InputException;
import org.parlour.table.TableSetup;
import picocli.CommandLine;

/** The timer, in seconds, and the clock that a command line asks for. A record keeps neither. */
record Timing(Optional<Long> timer, Optional<ClockArgument> clock) {
    static final Timing NONE = new Timing(Optional.empty(), Optional.empty());

    /** Reads what {@link #flags} wrote. */
    static Timing parse(String flags) {
        return flags.isBlank()
                ? NONE
                : CommandLine.populateCommand(new PlayOptions(), flags.strip().split(" ", -1))
                        .timing();
    }

    /** Throws an {@link InputException} if either is out of range. */
    TableSetup setup() {
        TableSetup setup = new TableSetup();
        timer.ifPresent(setup::timer);
        clock.ifPresent(given -> setup.clock(given.seconds(), given.increment()));
        return setup;
    }

    /** To follow a command. */
    String flags() {
        return timer.map(seconds -> " --timer " + seconds).orElse("")
                + clock.map(given -> " --clock " + given).orElse("");
    }
}
