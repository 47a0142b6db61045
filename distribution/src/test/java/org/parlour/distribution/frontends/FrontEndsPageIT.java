package org.parlour.distribution.frontends;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Parlour;

/** Follows docs/front-ends.md as a reader would: its files, its commands and its output all come from the page. */
class FrontEndsPageIT {
    @TempDir
    Path root;

    private String page;

    @BeforeEach
    void saveTheProgramBesideTheBuild() throws IOException {
        page = Files.readString(Parlour.ROOT.resolve("docs/front-ends.md"));
        Files.createSymbolicLink(root.resolve("distribution"), Parlour.ROOT.resolve("distribution"));
        Files.createDirectory(root.resolve("demo"));
        Files.writeString(root.resolve("demo/Demo.java"), block("java", "class Demo"));
    }

    @AfterEach
    void unlinkTheBuild() throws IOException {
        Files.delete(root.resolve("distribution"));
    }

    @Test
    void theProgramRunsOnTheClassPath() throws Exception {
        assertThat(run(block("sh", "javac -cp \"$JARS\""))).isEqualTo(block("text", "Ann rolls"));
    }

    @Test
    void theProgramRunsOnTheModulePath() throws Exception {
        Files.writeString(root.resolve("demo/module-info.java"), block("java", "module demo"));
        assertThat(run(block("sh", "javac -p"))).isEqualTo(block("text", "Ann rolls"));
    }

    @Test
    void theTableIsPlayedHereAndOnAServerThatIsEmbedded() throws Exception {
        Files.writeString(root.resolve("demo/Sit.java"), block("java", "class Sit"));
        String commands = block("sh", "demo/Sit.java");
        assertThat(run(commands)).contains("Bot 1 rolls").containsPattern("(Ann|Bot 1) wins");

        String remote = block("java", "ParlourServer.start").replace("8080", "0")
                + block("java", "RemoteTable.create").replace("\"http://127.0.0.1:8080\"", "server.address()");
        Files.writeString(
                root.resolve("demo/Sit.java"),
                block("java", "class Sit")
                        .replace("package demo;", "package demo; import org.parlour.server.*;")
                        .replaceFirst("GameTable table = .*", remote)
                        .replace("table.close();", "table.close(); server.close();"));

        assertThat(run(commands)).contains("Bot 1 rolls").containsPattern("(Ann|Bot 1) wins");
        assertThat(root.resolve("parlour.db")).exists();
    }

    private String block(String language, String containing) {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains(containing))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The page has no " + language + " block with " + containing));
    }

    private String run(String commands) throws IOException, InterruptedException {
        Path out = root.resolve("out");
        Path err = root.resolve("err");
        ProcessBuilder shell = new ProcessBuilder("sh", "-ec", block("sh", "JARS=") + commands)
                .directory(root.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        Path jdk = Path.of(System.getProperty("java.home"), "bin");
        shell.environment().put("PATH", jdk + File.pathSeparator + System.getenv("PATH"));
        Process running = shell.start();
        try {
            assertThat(running.waitFor(5, TimeUnit.MINUTES)).as("it ends").isTrue();
            assertThat(running.exitValue()).as(Files.readString(err)).isZero();
            return Files.readString(out);
        } finally {
            running.destroyForcibly();
        }
    }
}
