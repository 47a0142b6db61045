package org.parlour.distribution.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Parlour.Result;

/** A stranger's first game, made as the tutorial says, outside the checkout. */
class NewGameIT {
    @TempDir
    Path folder;

    @Test
    void aNewGameIsChangedBuiltDroppedInPlayedAndChecked() throws Exception {
        Path project = folder.resolve("my games/2048");
        Path plugins = Files.createDirectory(folder.resolve("my plugins"));
        Result made =
                parlour("new", "2048", "--dir", project, "--plugins", plugins).run();
        assertThat(made.out()).as(made.err()).contains("(cd '" + project + "' && ./mvnw package)", "play 2048");
        assertThat(files(project)).anyMatch(file -> file.toString().matches(".*platform-api.*-sources.jar"));
        assertThat(Files.readString(project.resolve("pom.xml"))).doesNotContain("SNAPSHOT");

        Tutorial.change(named(project, "Rules.java"), named(project, "text_en.properties"));
        build(project);
        Files.copy(project.resolve("target/2048.jar"), plugins.resolve("2048.jar"));

        assertThat(cli("list", "--plugins", plugins).run().out()).contains("2048");
        assertThat(Tutorial.playATurn("2048", plugins))
                .contains("Ann rolls a six, which counts double", "Ann banks 12 points");
        Result checked =
                parlour("check", "2048", "--plugins", plugins, "--games", "1").run();
        assertThat(checked.out()).contains("2048: no faults").doesNotContain("Not checked");
        assertThat(checked.status()).isZero();
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(strings = {"cards", "map"})
    void theOtherKindsOfProjectPassTheChecks(String kind) {
        Path project = folder.resolve(kind);
        cli("new", "mine", "--kind", kind, "--dir", project).run();

        Result packed = cli("pack", project, "--train=0", "--to", folder).run();

        assertThat(packed.out()).as(packed.err()).contains("mine: no faults");
        assertThat(folder.resolve("mine.jar")).isNotEmptyFile();
    }

    @Test
    void aFaultFailsTheCheckAndLeavesARecord() throws IOException {
        Path bundled = files(Parlour.HOME.resolve("games")).stream()
                .filter(file -> file.toString().contains("game-goose"))
                .findFirst()
                .orElseThrow();
        Path jar = Files.copy(bundled, folder.resolve("wordless.jar"));
        try (var contents = FileSystems.newFileSystem(jar)) {
            Files.writeString(contents.getPath("META-INF/parlour/goose/text_en.properties"), "");
            Files.writeString(contents.getPath("META-INF/parlour/goose/text_zh.properties"), "");
        }
        Result checked = parlour("check", jar, "--games", "1")
                .env("JAVA_OPTS", "-Djava.io.tmpdir=" + folder)
                .run();
        assertThat(checked.status()).isEqualTo(1);
        assertThat(checked.err()).contains("is missing from text_en.properties, text_zh.properties", "at step 1");
        assertThat(files(folder)).anyMatch(file -> checked.err().contains("replay " + file));
    }

    @Test
    void checkSaysHowASourceFileIsChecked() throws IOException {
        Result checked = cli("check", Files.writeString(folder.resolve("Pig.java"), "class Pig {}"))
                .run();
        assertThat(checked.status()).isNotZero();
        assertThat(checked.err()).contains("is a source file", "parlour pack");
    }

    @Test
    void aBadIdATakenIdAndAFolderInUseAreRefused() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        assertRefused("cannot be a game's id", "new", "../My Game");
        assertRefused("already a game called goose", "new", "goose");
        assertRefused("not an empty folder", "new", "fresh", "--dir", folder);
        assertThat(files(folder)).containsExactly(notes);
    }

    private void assertRefused(String words, Object... args) {
        Result result = parlour(args).in(folder).run();
        assertThat(result.err()).contains(words);
        assertThat(result.status()).isEqualTo(1);
    }

    private void build(Path project) throws IOException, InterruptedException {
        Path log = folder.resolve("maven.log");
        ProcessBuilder maven = new ProcessBuilder(project.resolve("mvnw").toString(), "--batch-mode", "package")
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        maven.environment().keySet().removeAll(List.of("MAVEN_PROJECTBASEDIR", "MAVEN_BASEDIR"));
        maven.environment()
                .put(
                        "MAVEN_OPTS",
                        System.getenv().getOrDefault("MAVEN_OPTS", "") + " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        Process process = maven.start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(Files.readString(log))
                .contains("Tests run: 2, Failures: 0", "BUILD SUCCESS")
                .as("Parlour's jars are used where they lie, and not copied to the local repository")
                .doesNotContainPattern("Downloaded from .*org/parlour");
    }

    private static Path named(Path project, String name) throws IOException {
        return files(project).stream()
                .filter(file -> file.endsWith(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }
}
