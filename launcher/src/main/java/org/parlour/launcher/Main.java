package org.parlour.launcher;

import org.parlour.launcher.cli.Errors;
import org.parlour.launcher.games.ListCommand;
import org.parlour.launcher.replay.ReplayCommand;
import org.parlour.launcher.simulate.SimulateCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code parlour} command. */
@Command(
        name = "parlour",
        description = "Plays turn-based tabletop games.",
        subcommands = {
            ListCommand.class,
            ReplayCommand.class,
            SimulateCommand.class,
        })
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(new Errors())
                .execute(args));
    }
}
