package org.parlour.host.plugins;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.parlour.host.programs.ProgramBot;

/** One plugin on disk, as it is now: a jar, or a folder of jars. Two are equal if nothing has changed between them. */
record PluginSource(Path path, List<Path> jars, List<String> stamps) {
    private static final String MODEL = ".model";

    /** Files that someone may have meant as a plugin, and so earn a warning. Others, such as notes, are left alone. */
    private static final List<String> MEANT = List.of(".jar", ".zip", ".class", ".java", ProgramBot.ENDING, MODEL);

    private static final int DEEPEST_PACKAGE = 10;

    static PluginSource of(Path path) {
        List<Path> jars = Files.isDirectory(path) ? jarsUnder(path) : List.of(path);
        jars = jars.isEmpty() ? firstClassUnder(path) : jars;
        return new PluginSource(
                path, jars, jars.stream().map(PluginSource::stamp).toList());
    }

    /** The plugins in a folder, by file name. */
    static List<PluginSource> in(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            List<PluginSource> sources = entries.filter(entry -> !name(entry).startsWith("."))
                    .filter(entry -> Files.isDirectory(entry) || MEANT.stream().anyMatch(name(entry)::endsWith))
                    .sorted()
                    .map(PluginSource::of)
                    .filter(source -> !source.jars.isEmpty())
                    .toList();
            return sources.stream()
                    .filter(source -> sources.stream().noneMatch(source::isPackedIn))
                    .toList();
        }
    }

    boolean isProgram() {
        return name(path).endsWith(ProgramBot.ENDING);
    }

    /** The id of the game, if this is a model that was trained for one. */
    Optional<String> modelOf() {
        return Optional.of(name(path))
                .filter(name -> name.endsWith(MODEL))
                .map(name -> name.substring(0, name.length() - MODEL.length()));
    }

    /** Build tools leave a folder of classes beside the jar that they made of it, and that needs no warning. */
    private boolean isPackedIn(PluginSource other) {
        if (path.equals(jars.get(0))
                || !name(jars.get(0)).endsWith(".class")
                || !name(other.path).endsWith(".jar")) {
            return false;
        }
        try (ZipFile jar = new ZipFile(other.path.toFile())) {
            return jar.getEntry(path.relativize(jars.get(0)).toString().replace(File.separatorChar, '/')) != null;
        } catch (IOException e) {
            return false;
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

    /** A folder of classes earns a warning, for which one of them is enough. */
    private static List<Path> firstClassUnder(Path folder) {
        try (Stream<Path> files = Files.walk(folder, DEEPEST_PACKAGE)) {
            return files.filter(file -> name(file).endsWith(".class")).limit(1).toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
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
