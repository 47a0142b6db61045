package org.parlour.launcher.play;

import java.nio.file.Path;
import java.util.Optional;
import org.parlour.host.plugins.Catalog;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.console.Console;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour resume}. */
@Command(name = "resume", description = "Go on with a saved match.", sortOptions = false)
public final class ResumeCommand implements Runnable {
    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "The match, which is saved there after every step; the one that you left last if not given.")
    private Optional<Path> named = Optional.empty();

    @Option(names = "--to", paramLabel = "STEP", description = "Go on from after this step. It needs --save.")
    private Optional<Integer> step = Optional.empty();

    @Option(names = "--save", paramLabel = "FILE", description = "Save there, and leave the match's own file as it is.")
    private Optional<Path> copy = Optional.empty();

    @Option(
            names = "--as",
            paramLabel = "PLAYER",
            description = "Play this seat, and give the others to bots. It needs --save.")
    private Optional<String> player = Optional.empty();

    @Option(names = "--anyway", description = "Take a match by today's rules, though they play it differently.")
    private boolean anyway;

    @Mixin
    private PlayOptions options = new PlayOptions();

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        Path file = named.or(() -> SaveFolder.usual().bookmarked())
                .orElseThrow(() -> common.words("parlour.play").refuse("parlour.play.none-left"));
        Catalog catalog = common.catalog();
        try (Console console = Console.open()) {
            new MatchRunner(common, catalog, console, options).resume(file, step, player, copy, anyway);
        }
    }
}
