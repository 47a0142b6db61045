package org.parlour.host.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks Maven for a project's libraries, if its pom names any. That is slow, so the answer is kept while the pom is the same. */
final class MavenLibraries {
    private static final Pattern DEPENDENCY = Pattern.compile("<dependency>.*?</dependency>", Pattern.DOTALL);
    private static final Pattern NO_LIBRARY =
            Pattern.compile("<groupId>\\s*org\\.parlour\\s*<|<scope>\\s*(test|provided|import)\\s*<");

    private static final Pattern PARENT = Pattern.compile("<relativePath>([^<]+)<");

    private final Path repository;
    private String known = "";
    private List<Path> jars = List.of();

    /** The repository has Parlour's own jars. */
    MavenLibraries(Path repository) {
        this.repository = repository;
    }

    List<Path> of(Path pom) throws IOException {
        String text = read(pom);
        if (!text.equals(known)) {
            jars = DEPENDENCY
                            .matcher(text)
                            .results()
                            .allMatch(found -> NO_LIBRARY.matcher(found.group()).find())
                    ? List.of()
                    : ask(pom);
            known = text;
        }
        return jars;
    }

    private List<Path> ask(Path pom) throws IOException {
        Path answer = Files.createTempFile("parlour-libraries", ".txt");
        try {
            Process maven = new ProcessBuilder(
                            command(pom),
                            "--batch-mode",
                            "--quiet",
                            "dependency:build-classpath",
                            "-DincludeScope=runtime",
                            "-DexcludeGroupIds=org.parlour",
                            "-Dmaven.repo.local.tail=" + repository,
                            "-Dmdep.outputEncoding=UTF-8",
                            "-Dmdep.outputFile=" + answer)
                    .directory(pom.resolve("..").normalize().toFile())
                    .redirectErrorStream(true)
                    .start();
            String said = new String(maven.getInputStream().readAllBytes(), UTF_8);
            if (maven.onExit().join().exitValue() != 0) {
                throw Source.WORDS.refuse(
                        "build.maven",
                        said.replaceAll("\\e\\[\\d*m", "")
                                .strip()
                                .lines()
                                .findFirst()
                                .orElse(""));
            }
            return Stream.of(Files.readString(answer).strip().split(File.pathSeparator))
                    .filter(jar -> !jar.isEmpty())
                    .map(Path::of)
                    .toList();
        } finally {
            Files.delete(answer);
        }
    }

    /** The project's wrapper or a parent's, or else Maven on the path. */
    private static String command(Path pom) throws IOException {
        String ending = File.separatorChar == '/' ? "" : ".cmd";
        Set<Path> seen = new HashSet<>();
        for (Path file = pom; Files.isRegularFile(file) && seen.add(file.toRealPath()); file = parent(file)) {
            Path wrapper = file.resolveSibling("mvnw" + ending);
            if (Files.isExecutable(wrapper)) {
                return wrapper.toAbsolutePath().normalize().toString();
            }
        }
        return "mvn" + ending;
    }

    private static Path parent(Path pom) throws IOException {
        Matcher named = PARENT.matcher(read(pom));
        Path parent = pom.resolveSibling(named.find() ? named.group(1).strip() : "..");
        return Files.isDirectory(parent) ? parent.resolve("pom.xml") : parent;
    }

    private static String read(Path pom) throws IOException {
        return new String(Files.readAllBytes(pom), UTF_8).replaceAll("(?s)<!--.*?-->", "");
    }
}
