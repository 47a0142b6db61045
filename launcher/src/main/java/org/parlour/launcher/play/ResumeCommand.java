package org.parlour.launcher.play;

import java.nio.file.Path;
import org.parlour.host.plugins.Catalog;
import org.parlour.launcher.cli.Common;
import org.parlour.launcher.console.Console;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code parlour resume}. */
@Command(name = "resume", description = "Go on with a saved match.", sortOptions = false)
public final class ResumeCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The match, which is saved there again after every step.")
    private Path file = Path.of("");

    @Mixin
    private Conditions conditions = new Conditions();

    @Mixin
    private Common common = new Common();

    @Override
    public void run() {
        Catalog catalog = common.catalog();
        try (Console console = Console.open()) {
            new Host(common, catalog, console, conditions).resume(file);
        }
    }
}
