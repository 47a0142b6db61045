package org.parlour.distribution.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrivateSavesIT {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSaveAndItsFolderAreTheOwnersAlone(boolean folderWasPublic, @TempDir Path state) throws IOException {
        Path saves = state.resolve("parlour");
        if (folderWasPublic) {
            Files.setPosixFilePermissions(Files.createDirectory(saves), PosixFilePermissions.fromString("rwxr-xr-x"));
        }

        parlour("play", "snakes", "--players", "Ann,Bob")
                .env("XDG_STATE_HOME", state.toString())
                .typing("roll\n")
                .run();

        assertThat(Files.getPosixFilePermissions(saves)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
        try (Stream<Path> files = Files.list(saves)) {
            assertThat(files)
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.getPosixFilePermissions(file))
                            .isEqualTo(PosixFilePermissions.fromString("rw-------")));
        }
    }
}
