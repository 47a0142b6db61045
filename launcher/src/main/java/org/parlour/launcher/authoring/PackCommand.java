package org.parlour.launcher.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.parlour.api.Game;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Words;
import org.parlour.host.build.Packer;
import org.parlour.host.build.Source;
import org.parlour.launcher.cli.CommonOptions;
import org.parlour.launcher.cli.Printable;
import org.parlour.testkit.Checks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour pack}. */
@Command(name = "pack", description = "Compile and check a game, and make one jar of it.")
public final class PackCommand implements Callable<Integer> {
    @Parameters(paramLabel = "SOURCE", description = "A project's folder or one .java file.")
    private Path source = Path.of("");

    @Option(names = "--to", paramLabel = "FILE", description = "The jar, or its folder; ./ID.jar if not given.")
    private Path to = Path.of("");

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public Integer call() throws IOException {
        Words words = common.words("parlour.authoring");
        boolean isFolder = Files.isDirectory(to);
        if (!isFolder && !to.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
            throw words.refuse("pack.name", to.toString());
        }
        Path built = Files.createTempFile("parlour-pack", ".jar");
        try {
            List<Game> games = new Packer(new Source(source), CommonOptions.home())
                    .pack(built)
                    .games();
            for (Game game : games) {
                if (!CheckCommand.show(Checks.of(game).run(), common)) {
                    throw words.refuse("pack.faulty");
                }
            }
            Path jar = isFolder ? to.resolve(games.get(0).info().id() + ".jar") : to;
            write(built, jar, words);
            System.out.println(Printable.of(words.say("pack.done", jar.toString())));
            return 0;
        } finally {
            Files.delete(built);
        }
    }

    private static void write(Path built, Path jar, Words words) {
        try {
            Files.createDirectories(Objects.requireNonNull(jar.toAbsolutePath().getParent()));
            Files.write(jar, Files.readAllBytes(built));
        } catch (IOException e) {
            throw new InputException(words.message("pack.unwritable", jar.toString(), e.toString()), e);
        }
    }
}
