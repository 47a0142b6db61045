package org.parlour.host.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.parlour.engine.text.Message;

/** Asks Maven for a project's libraries. That is slow, so the answer is kept while its poms are the same. */
final class MavenLibraries {
    /** A line of {@code dependency:list}, which ends with the scope and the file. */
    private static final Pattern LISTED =
            Pattern.compile(":(compile|runtime|provided|system):(.+?\\.jar)(?=\\s|\\e|$)");

    /**
     * A project's libraries, in Maven's order.
     *
     * @param compiled those on the compiler's class path
     * @param packed those that go into the jar
     */
    record Jars(List<Path> compiled, List<Path> packed) {
        static final Jars NONE = new Jars(List.of(), List.of());
    }

    private final Path repository;
    private final Consumer<Message> warnings;
    private String known = "";
    private Jars jars = Jars.NONE;

    /** The repository has Parlour's own jars. */
    MavenLibraries(Path repository, Consumer<Message> warnings) {
        this.repository = repository;
        this.warnings = warnings;
    }

    /** Most games have no library, and need neither Maven nor a network. So if it fails there are none, with a warning. */
    Jars of(List<Path> poms) throws IOException {
        String stamp = Source.stamp(poms);
        if (!stamp.equals(known)) {
            jars = poms.isEmpty() ? Jars.NONE : ask(poms);
            known = stamp;
        }
        return jars;
    }

    private Jars ask(List<Path> poms) throws IOException {
        Path answer = Files.createTempFile("parlour-libraries", ".txt");
        try {
            Process maven = new ProcessBuilder(
                            command(poms),
                            "--batch-mode",
                            "--quiet",
                            "--non-recursive",
                            "dependency:list",
                            "-DexcludeGroupIds=org.parlour",
                            "-Dmaven.repo.local.tail=" + repository,
                            "-DoutputAbsoluteArtifactFilename",
                            "-DoutputEncoding=UTF-8",
                            "-DoutputFile=" + answer)
                    .directory(poms.get(0).resolveSibling(".").toFile())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(maven.getInputStream().readAllBytes(), UTF_8);
            if (maven.onExit().join().exitValue() != 0) {
                throw new IOException(said.replaceAll("\\e\\[\\d*m", "")
                        .strip()
                        .lines()
                        .findFirst()
                        .orElse(""));
            }
            String listed = Files.readString(answer);
            return new Jars(inScopes(listed, "compile", "provided", "system"), inScopes(listed, "compile", "runtime"));
        } catch (IOException e) {
            warnings.accept(Source.WORDS.message("build.maven", String.valueOf(e.getMessage())));
            return Jars.NONE;
        } finally {
            Files.delete(answer);
        }
    }

    private static List<Path> inScopes(String listed, String... scopes) {
        return LISTED.matcher(listed)
                .results()
                .filter(line -> List.of(scopes).contains(line.group(1)))
                .map(line -> Path.of(line.group(2)))
                .toList();
    }

    /** The nearest wrapper, or else Maven on the path. */
    private static String command(List<Path> poms) {
        String ending = File.separatorChar == '/' ? "" : ".cmd";
        return poms.stream()
                .map(pom -> pom.resolveSibling("mvnw" + ending))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .findFirst()
                .orElse("mvn" + ending);
    }
}
