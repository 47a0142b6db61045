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
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.parlour.api.Game;
import org.parlour.api.Text;
import org.parlour.engine.text.Folder;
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
    private final List<Path> bundledGames;
    private final List<Path> provided;
    private final MavenLibraries maven;
    private final Consumer<Message> notices;
    private List<Text> lastReport = List.of();

    /**
     * For a source, in an installation of Parlour.
     *
     * @param notices is given warnings, and told which of the files beside the source are packed
     */
    public Packer(Source source, Path home, Consumer<Message> notices) {
        this.source = source;
        this.notices = notices;
        this.maven = new MavenLibraries(home.resolve("repository").toAbsolutePath(), notices);
        this.bundledGames = Source.jarsUnder(home.resolve("games"), 1);
        this.provided = Stream.concat(
                        Source.jarsUnder(home.resolve("lib"), 1).stream()
                                .filter(jar -> Source.name(jar).startsWith("platform-api-")),
                        Source.jarsUnder(home.resolve("lib/compile"), 1).stream())
                .toList();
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

    /** As {@link #pack(Path, Supplier)}, with the games that come with Parlour. */
    public Catalog pack(Path jar) {
        return pack(jar, () -> bundledGames);
    }

    /**
     * Writes the jar, and loads it. For a jar of bots alone, the catalog has no games.
     *
     * @param games finds the plugins whose games a jar of bots alone may be written for
     * @throws InputException if the source does not compile, holds no plugin that loads, or has a step that assigns a field
     */
    public Catalog pack(Path jar, Supplier<List<Path>> games) {
        requireBuildable();
        try {
            MavenLibraries.Jars libraries = maven.of(source.poms());
            Map<String, byte[]> files = new TreeMap<>();
            for (Map.Entry<String, Path> resource : source.resources().entrySet()) {
                files.put(resource.getKey(), Files.readAllBytes(resource.getValue()));
            }
            Map<String, byte[]> classes = compileGamesOrBots(libraries.compiled(), games, files);
            LooseFiles loose = addData(classes, files);
            for (Path library : Stream.concat(source.jars().stream(), libraries.packed().stream())
                    .toList()) {
                addLibrary(library, files);
            }

            // A game's folder is named by its id, which is known only once the game is loaded.
            Catalog catalog = load(files, jar, games);
            boolean hasGrown = false;
            for (Game game : catalog.games()) {
                ScriptCode.among(files.keySet(), game.getClass()).forEach(Packer::requireNoAssignments);
                hasGrown |= addGameFolder(game.info().id(), loose, files);
            }
            return hasGrown ? load(files, jar, games) : catalog;
        } catch (IOException e) {
            throw new InputException(WORDS.message("build.io", e.toString()), e);
        }
    }

    private static void requireNoAssignments(ScriptCode code) {
        if (!code.assignedFields().isEmpty()) {
            throw new InputException(code.fault(code.assignedFields()));
        }
    }

    /** Only bots alone may use the classes of other plugins. A game would lack them at a friend's. */
    private Map<String, byte[]> compileGamesOrBots(
            List<Path> libraries, Supplier<List<Path>> games, Map<String, byte[]> files) throws IOException {
        try {
            return compile(libraries, List.of(), files);
        } catch (InputException withoutGames) {
            Map<String, byte[]> classes = compile(libraries, games.get(), files);
            if (hasGames(files)) {
                throw withoutGames;
            }
            return classes;
        }
    }

    /** Adds all that the compiler makes, and the lists of providers. Returns the class files. */
    private Map<String, byte[]> compile(List<Path> libraries, List<Path> games, Map<String, byte[]> files)
            throws IOException {
        Map<String, byte[]> made = new TreeMap<>();
        Path output = Files.createTempDirectory("parlour-classes");
        try {
            Map<String, List<String>> providers = Compilation.run(
                    source,
                    Stream.of(provided, source.jars(), libraries)
                            .flatMap(List::stream)
                            .toList(),
                    games.stream()
                            .flatMap(plugin -> Source.jarsUnder(plugin, 2).stream())
                            .toList(),
                    output);
            if (providers.values().stream().allMatch(List::isEmpty)) {
                throw WORDS.refuse("build.nothing");
            }
            providers.forEach((service, names) -> files.putIfAbsent(
                    SERVICES + service, String.join("\n", names).getBytes(UTF_8)));
        } finally {
            try (Stream<Path> tree = Files.walk(output)) {
                for (Path file : tree.sorted(Comparator.reverseOrder()).toList()) {
                    if (Files.isRegularFile(file) && !Source.name(file).endsWith(".java")) {
                        made.put(
                                output.relativize(file).toString().replace(File.separatorChar, '/'),
                                Files.readAllBytes(file));
                    }
                    Files.delete(file);
                }
            }
        }
        files.putAll(made);
        made.keySet().removeIf(name -> !name.endsWith(".class"));
        return made;
    }

    /** Chooses the loose files, and puts the data wherever the code may look for it while it loads. */
    private LooseFiles addData(Map<String, byte[]> classes, Map<String, byte[]> files) throws IOException {
        CodeStrings code = CodeStrings.in(List.copyOf(classes.values()));
        LooseFiles loose = new LooseFiles(source.looseFiles(), code);
        Map<String, byte[]> data = loose.data();
        Stream<String> packages = classes.keySet().stream().map(name -> name.substring(0, name.lastIndexOf('/') + 1));
        Stream.concat(packages, code.gameFolders())
                .distinct()
                .forEach(folder -> data.forEach((name, bytes) -> files.put(folder + name, bytes)));
        report(loose);
        return loose;
    }

    /** Says what was taken and left, unless the last build said the same. */
    private void report(LooseFiles loose) {
        List<Text> report = new ArrayList<>();
        if (!loose.named().isEmpty()) {
            report.add(Text.of("build.taken", loose.named()));
        }
        if (!loose.left().isEmpty()) {
            report.add(Text.of("build.left", loose.left()));
        }
        if (!report.equals(lastReport)) {
            report.stream().map(WORDS::message).forEach(notices);
        }
        lastReport = report;
    }

    /** Says whether there was anything to add. */
    private boolean addGameFolder(String game, LooseFiles loose, Map<String, byte[]> files) throws IOException {
        Map<String, byte[]> own = loose.all();
        Optional<Path> model = source.looseModel(game);
        if (model.isPresent()) {
            own.put(Source.name(model.get()), Files.readAllBytes(model.get()));
        }
        own.forEach((name, bytes) -> files.put(Folder.pathInJar(game) + name, bytes));
        return !own.isEmpty();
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

    private static Catalog load(Map<String, byte[]> files, Path jar, Supplier<List<Path>> games) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        if (hasGames(files)) {
            return Plugins.loadOrRefuse(jar, List.of(), Source.TEXTS);
        }
        Plugins.loadOrRefuse(jar, games.get(), Source.TEXTS);
        return Catalog.of();
    }

    private static boolean hasGames(Map<String, byte[]> files) {
        return files.getOrDefault(SERVICES + Game.class.getName(), new byte[0]).length > 0;
    }
}
