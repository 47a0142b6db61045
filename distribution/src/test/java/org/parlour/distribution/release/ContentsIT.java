package org.parlour.distribution.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Installed;

/** What is in the zip. */
class ContentsIT {
    private static final String LINK = "\\]\\((?![a-z]+:)([^)#]+)";

    private static Release release;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        release = Release.unpack(folder);
    }

    @Test
    void thePluginsFolderIsEmpty() {
        assertThat(release.home().resolve("plugins")).isEmptyDirectory();
    }

    @Test
    void theWindowsScriptHasWindowsLineEnds() throws IOException {
        assertThat(Files.readString(release.home().resolve("bin/parlour.cmd")))
                .contains("\r\n")
                .doesNotContainPattern("[^\r]\n");
    }

    @Test
    void everyLinkStaysInsideTheZip() throws IOException {
        List<Path> pages = release.files("", ".md");
        assertThat(pages).contains(release.home().resolve("docs/installing.md"));
        for (Path page : pages) {
            assertThat(matches(LINK, Files.readString(page)))
                    .as("The broken links in %s", release.home().relativize(page))
                    .filteredOn(link -> {
                        Path target = page.resolveSibling(link).normalize();
                        return !target.startsWith(release.home()) || !Files.exists(target);
                    })
                    .isEmpty();
        }
    }

    @Test
    void everyLibraryHasItsLicenceAndTheNoticesThatItCarries() throws IOException {
        Path index = release.home().resolve("licenses/README.md");
        List<String> rows = Files.readAllLines(index).stream()
                .filter(line -> line.startsWith("|"))
                .toList();
        List<String> shipped = new ArrayList<>();
        for (Path jar : libraries()) {
            String name = jar.getFileName().toString().replace(".jar", "");
            shipped.add(name);
            String row = rows.stream()
                    .filter(each -> each.contains("`" + name + "`"))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("licenses/README.md has no row for " + name));
            StringBuilder texts = new StringBuilder();
            for (String link : matches(LINK, row)) {
                texts.append(bare(Files.readString(index.resolveSibling(link))));
            }
            assertThat(texts).as(name).isNotEmpty();
            notices(jar).forEach(notice -> assertThat(texts).as(name).contains(notice));
            try (JarFile file = new JarFile(jar.toFile())) {
                String copyright = file.getManifest() == null
                        ? null
                        : file.getManifest().getMainAttributes().getValue("Bundle-Copyright");
                assertThat(texts).as(name).contains(copyright == null ? "" : bare(copyright));
            }
        }
        assertThat(matches("`([^`]+)`", String.join("\n", rows))).containsExactlyInAnyOrderElementsOf(shipped);
    }

    @Test
    void theRepositoryHasThePlatformAndEveryGameWithSourcesAndJavadocOfWhatIsExported() throws IOException {
        List<String> artifacts = new ArrayList<>(List.of(
                "platform-api",
                "platform-engine",
                "platform-table",
                "platform-terminal",
                "platform-host",
                "platform-server",
                "platform-testkit"));
        release.files("games", ".jar").forEach(jar -> artifacts.add(artifact(jar)));
        for (String artifact : artifacts) {
            String stem = release.home()
                    .resolve("repository/org/parlour/%1$s/%2$s/%1$s-%2$s".formatted(artifact, release.version()))
                    .toString();
            assertThat(Path.of(stem + ".pom")).content().contains("<artifactId>" + artifact + "<");
            assertThat(Installed.files(Path.of(stem + "-sources.jar"))).containsKey("module-info.java");
            Map<String, byte[]> javadoc = Installed.files(Path.of(stem + "-javadoc.jar"));
            assertThat(new String(javadoc.get("element-list"), UTF_8).lines().skip(1))
                    .as(artifact)
                    .containsExactlyInAnyOrderElementsOf(exports(Path.of(stem + ".jar")));
        }
    }

    private static List<Path> libraries() throws IOException {
        return release.files("", ".jar").stream()
                .filter(jar -> !jar.startsWith(release.home().resolve("examples")))
                .filter(jar -> !jar.getFileName().toString().matches("(platform|game|launcher)-.*"))
                .toList();
    }

    /** Copies of the Apache licence are left out: they differ in their appendix, and LICENSE stands for them. */
    private static Stream<String> notices(Path jar) throws IOException {
        return Installed.files(jar).entrySet().stream()
                .filter(file -> file.getKey().matches(".*(LICENSE|NOTICE)[^/]*"))
                .map(file -> bare(new String(file.getValue(), UTF_8)))
                .filter(text -> !text.startsWith("ApacheLicenseVersion2.0"));
    }

    private static List<String> exports(Path jar) {
        return ModuleFinder.of(jar).findAll().stream()
                .flatMap(module -> module.descriptor().exports().stream())
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .toList();
    }

    private static String artifact(Path jar) {
        return jar.getFileName().toString().replaceFirst("-\\d.*", "");
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static String bare(String text) {
        return text.replaceAll("\\s", "");
    }
}
