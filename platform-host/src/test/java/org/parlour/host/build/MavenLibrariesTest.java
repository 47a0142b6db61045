package org.parlour.host.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.engine.text.InputException;
import org.parlour.engine.text.Message;

@DisabledOnOs(OS.WINDOWS)
class MavenLibrariesTest {
    @TempDir
    Path root;

    private final List<Message> warnings = new ArrayList<>();
    private String pom = "<project/>";

    @Test
    void aModuleAsksTheWrapperAboveItAndEachScopeGoesWhereMavenPutsIt() throws IOException {
        MavenLibraries.Jars jars = ask("""
                for last; do :; done
                cat > "${last#*=}" <<END
                   a:plain:jar:1:compile:/my repo/plain.jar -- module plain (auto)
                   a:marks:jar:1:provided:/marks.jar
                   a:driver:jar:linux:1:runtime:/driver.jar (optional)
                   a:all:pom:1:compile:/all.pom
                   a:junit:jar:1:test:/junit.jar
                END
                """);

        assertThat(jars.compiled()).containsExactly(Path.of("/my repo/plain.jar"), Path.of("/marks.jar"));
        assertThat(jars.packed()).containsExactly(Path.of("/my repo/plain.jar"), Path.of("/driver.jar"));
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFailureIsOnlyAWarningIfNoLibraryWouldBePacked() throws IOException {
        pom = """
                \uFEFF<project xmlns="http://maven.apache.org/POM/4.0.0">
                  <dependencyManagement>
                    <dependencies><dependency><groupId>a</groupId></dependency></dependencies>
                  </dependencyManagement>
                  <dependencies>
                    <!-- <dependency><groupId>a</groupId></dependency> -->
                    <dependency><groupId> org.parlour </groupId></dependency>
                    <dependency><groupId>a</groupId><scope>test</scope></dependency>
                    <dependency><groupId>a</groupId><scope>provided</scope></dependency>
                  </dependencies>
                  <build><plugins><plugin>
                    <dependencies><dependency><groupId>a</groupId></dependency></dependencies>
                  </plugin></plugins></build>
                </project>
                """;

        assertThat(ask("echo no network; exit 1")).isEqualTo(MavenLibraries.Jars.NONE);
        assertThat(warnings.get(0).in(Locale.ENGLISH)).contains("no network");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<dependencies><dependency><scope>test</scope></dependency><dependency><groupId>a</groupId><scope>runtime</scope></dependency></dependencies>",
                "<profiles><profile><dependencies><dependency><groupId>a</groupId></dependency></dependencies></profile></profiles>",
                "<dependencies><dependency>"
            })
    void aFailureStopsTheBuildOfAProjectThatMayHaveALibrary(String content) {
        pom = "<project xmlns='http://maven.apache.org/POM/4.0.0'>" + content + "</project>";

        assertThatThrownBy(() -> ask("echo 'WARNING: old Java'; echo '[ERROR] no network'; exit 1"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no network");
    }

    private MavenLibraries.Jars ask(String script) throws IOException {
        Path game = Files.createDirectories(root.resolve("games/game"));
        Files.writeString(root.resolve("pom.xml"), "<project/>");
        Files.writeString(game.resolve("pom.xml"), pom);
        assertThat(Files.writeString(root.resolve("mvnw"), "#!/bin/sh\n" + script)
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        return new MavenLibraries(root, warnings::add).of(new Source(game).poms());
    }
}
