package org.parlour.table.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void withoutACommitTheOldFileIsWholeAndAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");

        try (AtomicFile replacement = AtomicFile.forOutput(file)) {
            replacement.out().write('n');
        }

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @Test
    void aPrivateFileIsPrivateBeforeAnythingIsWritten() throws IOException {
        Path file = folder.resolve("file");

        try (AtomicFile replacement = AtomicFile.ownerOnly(file);
                Stream<Path> drafts = Files.list(folder)) {
            assertThat(permissions(drafts.findFirst().orElseThrow())).isEqualTo("rw-------");
            replacement.commit();
        }

        assertThat(permissions(file)).isEqualTo("rw-------");
    }

    @Test
    void outputKeepsTheOldPermissionsOrGetsTheUsualOnes() throws IOException {
        Path old = Files.createFile(folder.resolve("old"));
        String usual = permissions(old);
        Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rw-rw----"));

        assertThat(permissions(replace(old))).isEqualTo("rw-rw----");
        assertThat(permissions(replace(folder.resolve("new")))).isEqualTo(usual);
    }

    @Test
    void aLinkStaysEvenIfItsFileIsNotThereYet() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

        assertThat(replace(link)).isSymbolicLink();
        assertThat(folder.resolve("file")).hasContent("n");
        assertThatThrownBy(() -> replace(loop)).isInstanceOf(FileSystemLoopException.class);
    }

    @Test
    void aFileSystemWithoutPermissionsIsNoError() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            Path file = zip.getPath("saves", "file");

            OwnerOnly.createFolders(zip.getPath("saves"));
            OwnerOnly.createFile(file);
            OwnerOnly.restrictIfPublic(file);

            assertThat(file).isRegularFile();
        }
    }

    private static Path replace(Path file) throws IOException {
        try (AtomicFile replacement = AtomicFile.forOutput(file)) {
            replacement.out().write('n');
            replacement.commit();
        }
        return file;
    }

    private static String permissions(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }
}
