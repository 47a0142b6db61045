package org.parlour.launcher.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.parlour.api.Info;
import org.parlour.engine.input.Spelling;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.terminal.draw.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour new}. */
@Command(name = "new", description = "Start a game of your own, as a Maven project.")
public final class NewCommand implements Runnable {
    private enum Kind {
        DICE,
        CARDS,
        MAP
    }

    @Parameters(paramLabel = "ID", description = "The game's id: lower-case letters, digits and hyphens.")
    private String id = "";

    @Option(names = "--dir", paramLabel = "DIR", description = "The project's folder; ./ID if not given.")
    private @Nullable Path dir;

    @Option(
            names = "--kind",
            paramLabel = "dice|cards|map",
            description = "The small game to start from; dice if not given.")
    private Kind kind = Kind.DICE;

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        Words words = common.words("parlour.authoring");
        try {
            Info.of(id, 1, 1);
        } catch (IllegalArgumentException e) {
            throw new InputException(words.message("new.id", Spelling.echo(id)), e);
        }
        if (common.catalog().find(id).isPresent()) {
            throw words.refuse("new.taken", id);
        }
        Path folder = dir == null ? Path.of(id) : dir;
        ProjectNames names = new ProjectNames(id);
        try {
            if (Files.exists(folder) && !isEmptyFolder(folder)) {
                throw words.refuse("new.occupied", folder.toString());
            }
            new Scaffold(CommonOptions.home(), names, kind.name().toLowerCase(Locale.ROOT)).write(folder);
        } catch (IOException e) {
            throw new InputException(words.message("new.unwritable", folder.toString(), e.toString()), e);
        }
        System.out.println(Printable.of(words.say(
                "new.done",
                id,
                String.join("\n  ", new NextSteps(common, id, folder).commands()),
                folder.resolve("src/main/java/games")
                        .resolve(names.folder())
                        .resolve("Rules.java")
                        .toString(),
                common.commandLine("dev", folder))));
    }

    /** A repository that was just made for the project counts as empty. */
    private static boolean isEmptyFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.allMatch(entry -> entry.endsWith(".git"));
        }
    }
}
