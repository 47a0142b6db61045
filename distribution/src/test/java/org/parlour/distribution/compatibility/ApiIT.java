package org.parlour.distribution.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.parlour.distribution.Installed;
import org.parlour.distribution.Jdk;

class ApiIT {
    private static final String BELL = "public interface Bell { int ring(int times); }";

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource(Released.ALL)
    void allThatWasExportedStillWorks(Path release) throws IOException {
        Api then = new Api(Released.files(release.resolve("api"), ".*\\.jar"));
        Api now = new Api(Stream.concat(Installed.platform().stream(), Installed.games().stream())
                .toList());

        assertThat(then.exports()).contains("org.parlour.api/org.parlour.api");
        assertThat(then.breaksIn(now)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public interface Bell { }                                   | ring(int)
            public interface Bell { long ring(int times); }             | ring(int)
            public interface Bell { int ring(int times); void stop(); } | stop()
            interface Bell { int ring(int times); }                     | open.Bell
            """)
    void aBreakIsFound(String changed, String what) throws IOException {
        assertThat(api("exports open;", BELL, BELL).breaksIn(api("exports open;", changed, BELL)))
                .singleElement()
                .asString()
                .contains(what);
    }

    @Test
    void soIsAnExportThatIsTakenBack() throws IOException {
        assertThat(api("exports open;", BELL, BELL).breaksIn(api("exports open to java.sql;", BELL, BELL)))
                .containsExactly("bells/open is no longer exported");
    }

    @Test
    void aDefaultMethodAndAnyChangeWithinAreAllowed() throws IOException {
        String grown = "public interface Bell { int ring(int times); default void stop() {} }";

        assertThat(api("exports open;", BELL, BELL).breaksIn(api("exports open;", grown, "interface Bell {}")))
                .isEmpty();
    }

    private Api api(String exports, String open, String inner) throws IOException {
        Path root = Files.createTempDirectory(folder, "bells");
        Path classes = root.resolve("classes");
        Path jar = root.resolve("bells.jar");
        Jdk.run(
                "javac",
                "-d",
                classes,
                Files.writeString(root.resolve("module-info.java"), "module bells { " + exports + " }"),
                Files.writeString(root.resolve("Bell.java"), "package open; " + open),
                Files.writeString(
                        Files.createDirectory(root.resolve("inner")).resolve("Bell.java"),
                        "package open.inner; " + inner));
        Jdk.run("jar", "--create", "--file", jar, "-C", classes, ".");
        return new Api(List.of(jar));
    }
}
