package org.parlour.launcher.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.parlour.launcher.cli.ShellSyntax;
import org.parlour.table.files.AtomicFile;
import org.parlour.table.files.OwnerOnly;
import picocli.CommandLine;

/** The folder for matches that were given no file, so that leaving one never loses it. It also keeps a bookmark. */
public record SaveFolder(Path folder) {
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("MMdd-HHmm", Locale.ROOT);
    private static final String BOOKMARK = "unfinished";
    private static final String BOOKMARKED_TIMING = "unfinished-timing";

    /** {@code $XDG_STATE_HOME/parlour}, or else {@code ~/.local/state/parlour}. If everyone can read it, that ends now. */
    public static SaveFolder usual() {
        String state = System.getenv().getOrDefault("XDG_STATE_HOME", "");
        Path folder =
                (state.isEmpty() ? ShellSyntax.home().resolve(".local/state") : Path.of(state)).resolve("parlour");
        OwnerOnly.restrictIfPublic(folder);
        return new SaveFolder(folder);
    }

    /** The match that was played last, wherever it is saved, unless it was finished. */
    public Optional<Path> bookmarked() {
        try {
            return Optional.of(Path.of(Files.readString(folder.resolve(BOOKMARK))))
                    .filter(Files::isRegularFile);
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** The timer and the clock that the match in this file was played with, if it is the bookmarked one. */
    Timing timingOf(Path file) {
        try {
            return bookmarked().filter(last -> SaveFile.isSame(last, file)).isPresent()
                    ? Timing.parse(Files.readString(folder.resolve(BOOKMARKED_TIMING)))
                    : Timing.NONE;
        } catch (IOException | CommandLine.ParameterException e) {
            return Timing.NONE;
        }
    }

    void bookmark(Path file, Timing timing, boolean over) {
        try {
            if (!over) {
                OwnerOnly.createFolders(folder);
                write(BOOKMARKED_TIMING, timing.flags());
                write(BOOKMARK, file.toAbsolutePath().toString());
            } else if (bookmarked().equals(Optional.of(file.toAbsolutePath()))) {
                Files.delete(folder.resolve(BOOKMARK));
                Files.deleteIfExists(folder.resolve(BOOKMARKED_TIMING));
            }
        } catch (IOException e) {
            // Without a bookmark the menu has one entry fewer, and nothing is lost.
        }
    }

    private void write(String name, String text) throws IOException {
        try (AtomicFile file = AtomicFile.ownerOnly(folder.resolve(name))) {
            file.out().write(text.getBytes(UTF_8));
            file.commit();
        }
    }

    /** A name for a new match. The process's number sets it apart from any that starts at the same time. */
    Path fresh(String game) {
        try {
            OwnerOnly.createFolders(folder);
        } catch (IOException e) {
            // Saving into it will say why.
        }
        String stem = game + "-" + WHEN.format(LocalDateTime.now(ZoneId.systemDefault())) + "-";
        return Stream.iterate(ProcessHandle.current().pid(), number -> number + 1)
                .map(number -> folder.resolve(stem + number + ".json"))
                .filter(file -> !Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }
}
