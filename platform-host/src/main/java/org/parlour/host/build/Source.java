package org.parlour.host.build;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;

/** A game's source: a Maven project, a folder of Java files, or one file. Other files lie beside the last two. */
public record Source(Path path) {
    static final Words WORDS = Words.engine().with(Folder.of(Source.class, "parlour.build"));

    private static final Pattern GAME_FILE =
            Pattern.compile("(?i)text_.*\\.properties|rules_.*\\.md|.*\\.(svg|png|jpe?g|webp|csv|json|txt|model)");

    public Source {
        path = path.toAbsolutePath().normalize();
    }

    Path folder() {
        return Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent());
    }

    /** Without a module's descriptor: a plugin is loaded the same way with none. */
    List<Path> javaFiles() {
        List<Path> all = isProject() ? under(path.resolve("src/main/java"), Integer.MAX_VALUE) : under(path, 1);
        return all.stream()
                .filter(file -> name(file).endsWith(".java") && !name(file).equals("module-info.java"))
                .toList();
    }

    /** By their names in the jar. */
    Map<String, Path> resources() {
        Path root = isProject() ? path.resolve("src/main/resources") : folder();
        Map<String, Path> files = new TreeMap<>();
        under(isProject() ? root : root.resolve("META-INF"), Integer.MAX_VALUE)
                .forEach(file -> files.put(root.relativize(file).toString().replace(File.separatorChar, '/'), file));
        return files;
    }

    /** Text, pictures and data beside the Java files, which belong in the game's own folder. */
    List<Path> looseFiles(String game) {
        return looseFiles().stream()
                .filter(file -> !name(file).endsWith(".model") || file.equals(modelFile(game)))
                .toList();
    }

    List<Path> looseFiles() {
        return isProject()
                ? List.of()
                : under(folder(), 1).stream()
                        .filter(file -> GAME_FILE.matcher(name(file)).matches())
                        .toList();
    }

    /** Where the game's model belongs: beside its texts. */
    public Path modelFile(String game) {
        Path texts = (isProject() ? path.resolve("src/main/resources") : folder()).resolve("META-INF/parlour/" + game);
        return (isProject() || Files.isDirectory(texts) ? texts : folder()).resolve(game + ".model");
    }

    List<Path> jars() {
        return under(folder().resolve("lib"), 1).stream()
                .filter(file -> name(file).endsWith(".jar"))
                .toList();
    }

    Optional<Path> pom() {
        return Optional.of(path.resolve("pom.xml")).filter(Files::isRegularFile);
    }

    /** Differs once any file has been saved, added or removed. */
    public String stamp() {
        return Stream.of(
                        javaFiles(),
                        resources().values(),
                        looseFiles(),
                        jars(),
                        pom().stream().toList())
                .flatMap(Collection::stream)
                .map(file -> file + " " + file.toFile().length() + " "
                        + file.toFile().lastModified())
                .collect(Collectors.joining("\n"));
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    private boolean isProject() {
        return Files.isDirectory(path.resolve("src/main/java"));
    }

    /** Editors keep hidden files beside the one that is open, and may remove one during the walk. */
    private static List<Path> under(Path root, int depth) {
        try (Stream<Path> files = Files.walk(root, depth)) {
            return files.filter(file -> Files.isRegularFile(file)
                            && !name(file).startsWith(".")
                            && !name(file).endsWith("~"))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}
