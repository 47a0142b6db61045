package org.parlour.host.plugins;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One plugin on disk, as it is now: a jar, or a folder of jars. Two are equal if nothing has changed between them. */
record Source(Path path, List<Path> jars, List<String> stamps) {
    /** Files that someone may have meant as a plugin, and so earn a warning. Others, such as notes, are left alone. */
    private static final List<String> MEANT = List.of(".jar", ".zip", ".class", ".java");

    static Source of(Path path) {
        List<Path> jars = Files.isDirectory(path) ? jarsUnder(path) : List.of(path);
        return new Source(path, jars, jars.stream().map(Source::stamp).toList());
    }

    /** The plugins in a folder, by file name. */
    static List<Source> in(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !name(entry).startsWith("."))
                    .filter(entry -> Files.isDirectory(entry) || MEANT.stream().anyMatch(name(entry)::endsWith))
                    .sorted()
                    .map(Source::of)
                    .filter(source -> !source.jars.isEmpty())
                    .toList();
        }
    }

    /** Two levels deep, so that libraries may lie beside the game or in a folder such as lib. */
    private static List<Path> jarsUnder(Path folder) {
        try (Stream<Path> files = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(
                            file -> name(file).endsWith(".jar") && !name(file).startsWith("."))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            // Reading the folder as a jar fails too, and that is where the warning comes from.
            return List.of(folder);
        }
    }

    private static String stamp(Path jar) {
        try {
            BasicFileAttributes file = Files.readAttributes(jar, BasicFileAttributes.class);
            return file.size() + " " + file.lastModifiedTime() + " " + file.fileKey();
        } catch (IOException e) {
            return "unreadable";
        }
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
