package org.parlour.host.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.parlour.host.build.Source.WORDS;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.parlour.api.Game;
import org.parlour.engine.text.InputException;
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
    private final List<Path> provided;
    private final MavenLibraries maven;

    /** For a source, in an installation of Parlour. */
    public Packer(Source source, Path home) {
        this.source = source;
        this.maven = new MavenLibraries(home.resolve("repository").toAbsolutePath());
        this.provided = Stream.of("lib", "lib/compile")
                .flatMap(folder -> Stream.ofNullable(
                                home.resolve(folder).toFile().listFiles())
                        .flatMap(Stream::of))
                .filter(jar -> jar.getName().matches("(platform-api|jspecify)-.*\\.jar"))
                .map(File::toPath)
                .toList();
    }

    /** Refuses what no saved file could mend. */
    public void requireBuildable() {
        if (source.javaFiles().isEmpty()) {
            throw WORDS.refuse("build.empty", source.path().toString());
        }
        if (java.util.spi.ToolProvider.findFirst("javac").isEmpty()) {
            throw WORDS.refuse("build.no-compiler");
        }
    }

    /**
     * Writes the jar, and loads it.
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
        List<Path> libraries = new ArrayList<>(source.jars());
        if (source.pom().isPresent()) {
            libraries.addAll(maven.of(source.pom().get()));
        }
        Map<String, byte[]> files = new TreeMap<>();
        for (Map.Entry<String, Path> resource : source.resources().entrySet()) {
            files.put(resource.getKey(), Files.readAllBytes(resource.getValue()));
        }
        addClasses(Stream.concat(provided.stream(), libraries.stream()).toList(), files);
        for (Path library : libraries) {
            addLibrary(library, files);
        }
        return files;
    }

    private void addClasses(List<Path> classPath, Map<String, byte[]> files) throws IOException {
        Path classes = Files.createTempDirectory("parlour-classes");
        try {
            Compilation.run(source, classPath, classes)
                    .forEach((service, providers) -> files.putIfAbsent(
                            SERVICES + service, String.join("\n", providers).getBytes(UTF_8)));
        } finally {
            try (Stream<Path> made = Files.walk(classes)) {
                for (Path file : made.sorted(Comparator.reverseOrder()).toList()) {
                    if (Files.isRegularFile(file)) {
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

    private static Catalog load(Map<String, byte[]> files, Path jar) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        Catalog catalog = Plugins.loadEach(List.of(jar));
        if (!catalog.warnings().isEmpty()) {
            throw new InputException(catalog.warnings().get(0));
        }
        if (catalog.games().isEmpty()) {
            throw WORDS.refuse("build.no-game");
        }
        return catalog;
    }
}
