package org.parlour.host.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Asks Maven for a project's libraries. That is slow, so the answer is kept while its poms are the same. */
final class MavenLibraries {
    /** A line of {@code dependency:list}, which ends with the scope and the file. */
    private static final Pattern LISTED =
            Pattern.compile(":(compile|runtime|provided|system):(.+?\\.jar)(?=\\s|\\e|$)");

    /** An XPath for the dependencies in a pom that would go into the jar. */
    private static final String PACKED_DEPENDENCIES = """
            (/project | /project/profiles/profile)/dependencies/dependency
                [normalize-space(groupId) != 'org.parlour']
                [normalize-space(scope) != 'test' and normalize-space(scope) != 'provided']
            """;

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

    /**
     * Most games have no library, and need neither Maven nor a network. For those, Maven's failure is only a warning.
     *
     * @throws InputException if Maven fails, and a pom names a library that the jar needs or cannot be read
     */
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
                throw new IOException(cause(said));
            }
            String listed = Files.readString(answer);
            return new Jars(inScopes(listed, "compile", "provided", "system"), inScopes(listed, "compile", "runtime"));
        } catch (IOException e) {
            String cause = String.valueOf(e.getMessage());
            if (poms.stream().anyMatch(MavenLibraries::mayNameALibrary)) {
                throw new InputException(Source.WORDS.message("build.libraries", cause), e);
            }
            warnings.accept(Source.WORDS.message("build.maven", cause));
            return Jars.NONE;
        } finally {
            Files.delete(answer);
        }
    }

    /** Maven's first error, or else the first line of a wrapper that could not start it. */
    private static String cause(String output) {
        List<String> lines =
                output.replaceAll("\\e\\[[\\d;]*m", "").strip().lines().toList();
        return Stream.concat(lines.stream().filter(line -> line.startsWith("[ERROR]")), lines.stream())
                .findFirst()
                .orElse("");
    }

    private static boolean mayNameALibrary(Path pom) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            // The default handler prints each error.
            parser.setErrorHandler(new DefaultHandler());
            return XPathFactory.newDefaultInstance()
                            .newXPath()
                            .evaluateExpression(PACKED_DEPENDENCIES, parser.parse(pom.toFile()), XPathNodes.class)
                            .size()
                    > 0;
        } catch (IOException | SAXException e) {
            return true;
        } catch (ParserConfigurationException | XPathExpressionException e) {
            throw new IllegalStateException(e);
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
