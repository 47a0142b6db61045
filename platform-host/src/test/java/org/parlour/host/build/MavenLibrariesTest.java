package org.parlour.host.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class MavenLibrariesTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({
        "game, ''",
        "games/game, <relativePath>../../pom.xml</relativePath>",
        "games/game, <relativePath>../..</relativePath>"
    })
    void aModuleAsksItsParentsWrapper(String folder, String parent) throws IOException {
        Files.writeString(root.resolve("pom.xml"), "<project/>");
        Path wrapper = Files.writeString(root.resolve("mvnw"), """
                #!/bin/sh
                for last; do :; done
                echo library.jar > "${last#*=}"
                """);
        assertThat(wrapper.toFile().setExecutable(true)).isTrue();
        Path pom = Files.writeString(
                Files.createDirectories(root.resolve(folder)).resolve("pom.xml"),
                "<project><parent>" + parent + "</parent><dependency>library</dependency></project>");

        assertThat(new MavenLibraries(root).of(pom)).containsExactly(Path.of("library.jar"));
    }
}
