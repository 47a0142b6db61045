package org.parlour.host.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.parlour.host.build.Source.WORDS;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.parlour.api.Game;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.parlour.host.code.ScriptCode;
import org.parlour.host.plugins.Catalog;
import org.parlour.host.plugins.Plugins;

/** Makes one jar of a source's classes, files and libraries. For one thread at a time. */
public final class Packer {
    private static final String SERVICES = "META-INF/services/";

    /** What describes a library's own jar, and would be wrong in another. */
    private static final Pattern LEFT_OUT = Pattern.compile(
            "module-info\\.class|META-INF/([^/]*\\.(SF|RSA|DSA|EC)|MANIFEST\\.MF|INDEX\\.LIST)|org/parlour/api/.*");

    private final Source source;
    private final List<Path> bundled;
    private final List<Path> provided;
    private final MavenLibraries maven;

    /** For a source, in an installation of Parlour. */
    public Packer(Source source, Path home, Consumer<Message> warnings) {
        this.source = source;
        this.maven = new MavenLibraries(home.resolve("repository").toAbsolutePath(), warnings);
        this.bundled = jars(home.resolve("games"), ".*").toList();
        this.provided = Stream.of(
                        jars(home.resolve("lib"), "platform-api"),
                        jars(home.resolve("lib/compile"), ".*"),
                        bundled.stream())
                .flatMap(jars -> jars)
                .toList();
    }

    private static Stream<Path> jars(Path folder, String artifact) {
        return Stream.ofNullable(folder.toFile().listFiles())
                .flatMap(Stream::of)
                .filter(jar -> jar.getName().matches(artifact + "-.*\\.jar"))
                .map(File::toPath);
    }

    /** Refuses what no saved file could mend. */
    public void requireBuildable() {
        if (!source.hasJava()) {
            throw WORDS.refuse("build.empty", source.path().toString());
        }
        if (java.util.spi.ToolProvider.findFirst("javac").isEmpty()) {
            throw WORDS.refuse("build.no-compiler");
        }
    }

    /**
     * Writes the jar, and loads it. For a jar of bots alone, the catalog has no games.
     *
     * @throws InputException if the source does not compile, holds no plugin that loads, or has a step that assigns a field
     */
    public Catalog pack(Path jar) {
        requireBuildable();
        try {
            Map<String, byte[]> files = contents();
            Catalog catalog = load(files, jar);
            for (Game game : catalog.games()) {
                ScriptCode.among(files.keySet(), game.getClass()).forEach(Packer::requireNoAssignments);
                for (Path file : source.looseFiles(game.info().id())) {
                    files.put(
                            "META-INF/parlour/" + game.info().id() + "/" + Source.name(file), Files.readAllBytes(file));
                }
            }
            return source.looseFiles().isEmpty() ? catalog : load(files, jar);
        } catch (IOException e) {
            throw new InputException(WORDS.message("build.io", e.toString()), e);
        }
    }

    private static void requireNoAssignments(ScriptCode code) {
        if (!code.assignedFields().isEmpty()) {
            throw new InputException(code.fault(code.assignedFields()));
        }
    }

    private Map<String, byte[]> contents() throws IOException {
        MavenLibraries.Jars libraries = maven.of(source.poms());
        Map<String, byte[]> files = new TreeMap<>();
        for (Map.Entry<String, Path> resource : source.resources().entrySet()) {
            files.put(resource.getKey(), Files.readAllBytes(resource.getValue()));
        }
        addClasses(
                Stream.of(provided, source.jars(), libraries.compiled())
                        .flatMap(List::stream)
                        .toList(),
                files);
        Set<String> packages = files.keySet().stream()
                .filter(name -> name.endsWith(".class"))
                .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
                .collect(Collectors.toSet());
        for (String folder : packages) {
            for (Path file : source.dataFiles()) {
                files.put(folder + Source.name(file), Files.readAllBytes(file));
            }
        }
        for (Path library : Stream.concat(source.jars().stream(), libraries.packed().stream())
                .toList()) {
            addLibrary(library, files);
        }
        return files;
    }

    private void addClasses(List<Path> classPath, Map<String, byte[]> files) throws IOException {
        Path classes = Files.createTempDirectory("parlour-classes");
        try {
            Map<String, List<String>> providers = Compilation.run(source, classPath, classes);
            if (providers.values().stream().allMatch(List::isEmpty)) {
                throw WORDS.refuse("build.nothing");
            }
            providers.forEach((service, names) -> files.putIfAbsent(
                    SERVICES + service, String.join("\n", names).getBytes(UTF_8)));
        } finally {
            try (Stream<Path> made = Files.walk(classes)) {
                for (Path file : made.sorted(Comparator.reverseOrder()).toList()) {
                    if (Files.isRegularFile(file) && !Source.name(file).endsWith(".java")) {
                        files.put(
                                classes.relativize(file).toString().replace(File.separatorChar, '/'),
                                Files.readAllBytes(file));
                    }
                    Files.delete(file);
                }
            }
        }
    }

    /** Of two files with one name the first stays, but lists of services are joined. */
    private static void addLibrary(Path library, Map<String, byte[]> files) throws IOException {
        try (JarFile jar = new JarFile(library.toFile(), false, ZipFile.OPEN_READ, Runtime.Version.parse("17"))) {
            for (JarEntry entry : jar.versionedStream()
                    .filter(each -> !each.isDirectory()
                            && !LEFT_OUT.matcher(each.getName()).matches())
                    .toList()) {
                files.merge(
                        entry.getName(),
                        jar.getInputStream(entry).readAllBytes(),
                        (first, second) -> entry.getName().startsWith(SERVICES)
                                ? (new String(first, UTF_8) + "\n" + new String(second, UTF_8)).getBytes(UTF_8)
                                : first);
            }
        }
    }

    private Catalog load(Map<String, byte[]> files, Path jar) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        boolean onlyBots = files.getOrDefault(SERVICES + Game.class.getName(), new byte[0]).length == 0;
        // A bot may be written for a game that comes with Parlour.
        Catalog catalog = Plugins.loadEach(Stream.concat(Stream.of(jar), onlyBots ? bundled.stream() : Stream.of())
                .toList());
        if (!catalog.warnings().isEmpty()) {
            throw new InputException(catalog.warnings().get(0));
        }
        return onlyBots ? Plugins.loadEach(List.of()) : catalog;
    }
}
