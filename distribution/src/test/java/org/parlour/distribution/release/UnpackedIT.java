package org.parlour.distribution.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.release.Release.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Parlour.Result;
import org.parlour.distribution.Server;

/** The zip in an awkward place: read-only, under a name with spaces, and run through a link by someone who is not root. */
class UnpackedIT {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private static Release release;
    private static Path link;
    private static Path desk;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        release = Release.unpack(folder.resolve("Ann's 游戏 (old)"));
        link = Files.createSymbolicLink(folder.resolve("parlour"), folder.relativize(release.script()));
        desk = Files.createDirectory(folder.resolve("my desk"));
        Result modes = program(
                        "sh",
                        "-ec",
                        "chmod -R a-w \"$0\"; chmod a+rwx \"$1\"; chmod a+rx \"$2\"",
                        release.home(),
                        desk,
                        folder)
                .run();
        assertThat(modes.status()).as(modes.err()).isZero();
    }

    /** This JDK, and the newest of any later ones that are installed beside it. */
    static Stream<Path> jdks() throws IOException {
        Path running = Path.of(System.getProperty("java.home"));
        Path newest = running;
        try (Stream<Path> beside = Files.list(running.getParent())) {
            for (Path jdk : beside.filter(each -> Files.isRegularFile(each.resolve("release")))
                    .toList()) {
                newest = feature(jdk) > feature(newest) ? jdk : newest;
            }
        }
        return Stream.of(running, newest).distinct();
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void itPlays(Path jdk) {
        Result played = parlour(jdk, "play", "goose", "--players", "小明", "--dice", "1,2")
                .typing("roll\n")
                .run();
        assertThat(played.out()).contains("小明 moves from Start to 3", link + " resume ");
        assertThat(played.err()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void itServes(Path jdk, @TempDir Path logs) throws Exception {
        try (Server server = Server.launch(parlour(jdk, "serve", "--port", "0"), logs.resolve("log"))) {
            assertThat(server.ready().address()).hasScheme("http");
            assertThat(server.log()).doesNotContain("WARNING");
            assertThat(server.get("/api/games", null).body()).contains("\"goose\"");
            assertThat(server.get("/webjars/lit-html/lit-html.js", null).body()).contains("@license");
            assertThat(desk.resolve("parlour.db")).exists();

            // Not killed, so that it clears its temporary files away.
            server.process().destroy();
            server.process().waitFor();
        }
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void itScaffoldsAndSuggestsAPluginsFolderThatCanBeWritten(Path jdk) throws IOException {
        String id = "pig" + feature(jdk);
        Result made = parlour(jdk, "new", id).run();
        assertThat(made.out()).as(made.err()).contains(link + " check " + id + " --plugins " + id + "/plugins");
        assertThat(desk.resolve(id + "/mvnw")).isExecutable();
        assertThat(desk.resolve(id + "/.parlour/org/parlour"))
                .isDirectoryRecursivelyContaining("glob:**/platform-api-*-javadoc.jar")
                .isDirectoryNotContaining("glob:**/game-*");
    }

    @Test
    void theSwingExampleBuildsAsTheManualSaysAndFindsItsGame(@TempDir Path classes) throws IOException {
        String page = Files.readString(release.home().resolve("docs/front-ends.md"));
        int start = page.indexOf("SWING=examples");
        String commands = page.substring(start, page.indexOf("```", start)).replace("/tmp/swing", classes.toString());

        Result run = program("sh", "-ec", commands)
                .env("PATH", Path.of(System.getProperty("java.home"), "bin") + ":" + System.getenv("PATH"))
                .env("JAVA_TOOL_OPTIONS", "-Djava.awt.headless=true")
                .in(release.home())
                .run();

        assertThat(run.err())
                .as("the table opens, and only the window cannot")
                .contains("HeadlessException", "TablePanel.inWindow");
    }

    @Test
    void itKnowsItsVersion() {
        assertThat(program(link, "--version").run())
                .isEqualTo(new Result(0, "Parlour " + release.version() + "\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_412-b08", "9+181", "11.0.23+9", "16.0.2+7"})
    void anOldJavaGetsAPlainMessage(String version, @TempDir Path jdk) throws IOException {
        Path java = Files.createDirectory(jdk.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk full version \"" + version + "\"' >&2\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        assertRefused(jdk, version);
    }

    @Test
    void aMissingJavaGetsAPlainMessage() {
        assertRefused(desk, "JAVA_HOME=" + desk);
    }

    private static void assertRefused(Path jdk, String detail) {
        Result run = program(link, "list").env("JAVA_HOME", jdk.toString()).run();
        assertThat(run.err()).startsWith("Parlour needs Java 17 or later.").contains(detail);
        assertThat(run.status()).isEqualTo(1);
    }

    private static Parlour parlour(Path jdk, String... args) {
        Parlour parlour = program(link)
                .in(desk)
                .env("JAVA_HOME", jdk.toString())
                .env("XDG_STATE_HOME", desk.toString())
                .env("LC_ALL", "C");
        List<String> command = parlour.process().command();
        command.addAll(List.of(args));
        if (ROOT) {
            // Nothing is read-only to root.
            command.addAll(0, List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        return parlour;
    }

    private static int feature(Path jdk) throws IOException {
        return Integer.parseInt(
                Files.readString(jdk.resolve("release")).replaceFirst("(?s).*JAVA_VERSION=\"(\\d+).*", "$1"));
    }
}
