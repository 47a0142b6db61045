package org.parlour.distribution.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Parlour.parlour;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Server;

class TemporaryFilesIT {
    @TempDir
    Path folder;

    @TempDir
    Path temporary;

    @Test
    void killedServersLeaveNoLibraryAndOnlyAnAbandonedOneIsDeleted() throws IOException {
        oldFolderWithAFile(temporary.resolve("parlour-sqlite-abandoned"));
        Path starting = Files.createDirectory(temporary.resolve("parlour-sqlite-starting"));
        Path elsewhere = oldFolderWithAFile(folder.resolve("elsewhere"));
        Path link = Files.createSymbolicLink(temporary.resolve("parlour-sqlite-link"), elsewhere);

        try (Server one = launch("one");
                Server other = launch("other")) {
            assertThat(one.ready().health().path("storage").asBoolean()).isTrue();
            assertThat(other.ready().health().path("storage").asBoolean()).isTrue();
        }

        assertThat(temporary.toFile().listFiles()).containsExactlyInAnyOrder(starting.toFile(), link.toFile());
        assertThat(elsewhere).isNotEmptyDirectory();
    }

    @Test
    void devLeavesNothingWhenItsPortIsTaken() throws IOException {
        Path source = Files.writeString(folder.resolve("Unfinished.java"), "class Unfinished {");

        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Parlour.Result result = parlour("dev", source, "--lang=en", "--port=" + taken.getLocalPort())
                    .in(folder)
                    .jvmOption("-Djava.io.tmpdir=" + temporary)
                    .run();

            assertThat(result.err()).contains("Cannot listen on");
        }

        assertThat(temporary).isEmptyDirectory();
    }

    private Server launch(String name) throws IOException {
        Parlour command = parlour("serve", "--port=0").in(folder);
        command.process().environment().merge("JAVA_OPTS", " -Djava.io.tmpdir=" + temporary, String::concat);
        return Server.launch(command, folder.resolve(name + ".log"));
    }

    private static Path oldFolderWithAFile(Path path) throws IOException {
        Files.createFile(Files.createDirectory(path).resolve("library"));
        return Files.setLastModifiedTime(path, FileTime.fromMillis(0));
    }
}
