package org.parlour.launcher.play;

import java.io.File;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The folder for matches that were given no file, so that leaving one never loses it. */
public record Shelf(Path folder) {
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("MMdd-HHmm", Locale.ROOT);

    /** {@code $XDG_STATE_HOME/parlour}, or else {@code ~/.local/state/parlour}. */
    public static Shelf usual() {
        String state = System.getenv().getOrDefault("XDG_STATE_HOME", "");
        return new Shelf((state.isEmpty() ? home().resolve(".local/state") : Path.of(state)).resolve("parlour"));
    }

    static Path home() {
        return Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    }

    /** The unfinished matches, the latest first. */
    public List<Path> matches() {
        File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(".json"));
        return files == null
                ? List.of()
                : Stream.of(files)
                        .sorted(Comparator.comparingLong(File::lastModified).reversed())
                        .map(File::toPath)
                        .toList();
    }

    /** A name for a new match. The process's number sets it apart from any that starts at the same time. */
    Path fresh(String game) {
        String stem = game + "-" + WHEN.format(LocalDateTime.now(ZoneId.systemDefault())) + "-";
        return Stream.iterate(ProcessHandle.current().pid(), number -> number + 1)
                .map(number -> folder.resolve(stem + number + ".json"))
                .filter(file -> !file.toFile().exists())
                .findFirst()
                .orElseThrow();
    }

    /** Where a match from the shelf goes when it is over. */
    Path finished(Path file) {
        Path finished = folder.resolve("finished");
        make(finished);
        return finished.resolve(file.getFileName());
    }

    boolean holds(Path file) {
        return folder.toAbsolutePath()
                .normalize()
                .equals(file.toAbsolutePath().normalize().getParent());
    }

    void prepare() {
        make(folder);
    }

    /** If it cannot be made, saving into it will say why. */
    private static void make(Path folder) {
        boolean unused = folder.toFile().mkdirs();
    }
}
