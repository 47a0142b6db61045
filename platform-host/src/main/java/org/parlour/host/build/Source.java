package org.parlour.host.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.UserPrincipal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.parlour.engine.text.Folder;
import org.parlour.engine.text.Words;

/** A game's source: a Maven project, a folder of Java files, or one file. Other files lie beside the last two. */
public record Source(Path path) {
    static final Folder TEXTS = Folder.of(Source.class, "parlour.build");
    static final Words WORDS = Words.engine().with(TEXTS);

    private static final Pattern IDENTIFIER = Pattern.compile("\\p{javaJavaIdentifierPart}+");

    public Source {
        path = projectAround(path.toAbsolutePath().normalize());
    }

    /** A file in a project stands for the project, whose texts and libraries it needs. */
    private static Path projectAround(Path path) {
        return folders(path)
                .filter(folder -> path.startsWith(folder.resolve("src/main/java")))
                .findFirst()
                .orElse(path);
    }

    private static Stream<Path> folders(Path innermost) {
        return Stream.iterate(innermost, Objects::nonNull, Path::getParent);
    }

    Path folder() {
        return Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent());
    }

    /** A named file comes with those beside it that it names, and those that they name. */
    List<Path> javaFiles() throws IOException {
        List<Path> others = new ArrayList<>(allJavaFiles());
        if (Files.isDirectory(path)) {
            return others;
        }
        List<Path> needed = new ArrayList<>(others.remove(path) ? List.of(path) : List.of());
        for (int index = 0; index < needed.size(); index++) {
            String code = new String(Files.readAllBytes(needed.get(index)), UTF_8);
            Set<String> named = IDENTIFIER
                    .matcher(code)
                    .results()
                    .map(word -> word.group() + ".java")
                    .collect(Collectors.toSet());
            others.stream().filter(file -> named.contains(name(file))).forEach(needed::add);
            others.removeAll(needed);
        }
        return needed;
    }

    /** Whether the file's games and bots are meant, and not only what a named file needs of it. */
    boolean offers(Path javaFile) {
        return Files.isDirectory(path) || name(javaFile).equals(name(path));
    }

    boolean hasJava() {
        return Files.isDirectory(path)
                ? !allJavaFiles().isEmpty()
                : allJavaFiles().contains(path);
    }

    /** Without a module's descriptor: a plugin is loaded the same way with none. */
    private List<Path> allJavaFiles() {
        List<Path> all = isProject() ? under(path.resolve("src/main/java"), Integer.MAX_VALUE) : under(folder(), 1);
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

    /** The files beside the Java files, from which {@link LooseFiles} chooses. */
    List<Path> looseFiles() {
        return beside().filter(LooseFiles::isCandidate).toList();
    }

    /** The game's model, if it lies beside the Java files. */
    Optional<Path> looseModel(String game) {
        return beside().filter(modelFile(game)::equals).findFirst();
    }

    private Stream<Path> beside() {
        return isProject() ? Stream.of() : under(folder(), 1).stream();
    }

    /** Where the game's model belongs: beside its texts. */
    public Path modelFile(String game) {
        Path texts = (isProject() ? path.resolve("src/main/resources") : folder()).resolve(Folder.pathInJar(game));
        return (isProject() || Files.isDirectory(texts) ? texts : folder()).resolve(game + ".model");
    }

    List<Path> jars() {
        return jarsUnder(folder().resolve("lib"), 1);
    }

    static List<Path> jarsUnder(Path root, int depth) {
        return under(root, depth).stream()
                .filter(file -> name(file).endsWith(".jar"))
                .toList();
    }

    /** The project's own pom, and then those of the same owner in the folders above it. A source with none has none. */
    List<Path> poms() {
        Path own = path.resolve("pom.xml");
        Optional<UserPrincipal> owner = ownerOf(own);
        return folders(path)
                .map(folder -> folder.resolve("pom.xml"))
                .filter(pom -> owner.isPresent() && ownerOf(pom).equals(owner))
                .toList();
    }

    private static Optional<UserPrincipal> ownerOf(Path file) {
        try {
            return Optional.of(Files.getOwner(file));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Differs once any file has been saved, added or removed. */
    public String stamp() {
        List<Path> models =
                beside().filter(file -> name(file).endsWith(".model")).toList();
        return stamp(Stream.of(allJavaFiles(), resources().values(), looseFiles(), models, jars(), poms())
                .flatMap(Collection::stream)
                .toList());
    }

    static String stamp(List<Path> files) {
        return files.stream()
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

    /** Links are followed. Editors keep hidden files beside the one that is open, and may remove one during the walk. */
    private static List<Path> under(Path root, int depth) {
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile()
                            && !name(file).startsWith(".")
                            && !name(file).endsWith("~")) {
                        files.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException e) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            // A folder went while it was being listed. The next look sees what is left.
        }
        return files.stream().sorted().toList();
    }
}
