package org.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqliteTest {
    @ParameterizedTest
    @CsvSource({"journal_mode, wal", "synchronous, 2", "fullfsync, 1"})
    void aConnectionIsSetToSurviveAPowerCut(String pragma, String value, @TempDir Path folder) throws SQLException {
        Sqlite database = Sqlite.at(folder.resolve("parlour.db").toString());
        try (Connection connection = database.source().getConnection();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("PRAGMA " + pragma)) {
            assertThat(row.next()).isTrue();
            assertThat(row.getString(1)).isEqualTo(value);
        }
    }

    @ParameterizedTest
    @CsvSource({", rw-------", "rw-r--r--, rw-------", "rw-rw----, rw-rw----"})
    @DisabledOnOs(OS.WINDOWS)
    void noneOfItsFilesIsPublic(@Nullable String before, String after, @TempDir Path folder) throws Exception {
        Path file = folder.resolve("parlour.db");
        if (before != null) {
            Files.setPosixFilePermissions(Files.createFile(file), PosixFilePermissions.fromString(before));
        }

        try (Connection connection = Sqlite.at(file.toString()).source().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE hands (card TEXT)");

            for (String name : List.of("parlour.db", "parlour.db-wal", "parlour.db-shm")) {
                assertThat(Files.getPosixFilePermissions(folder.resolve(name)))
                        .as(name)
                        .isEqualTo(PosixFilePermissions.fromString(after));
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatIsNoDatabaseKeepsItsPermissions(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("notes.txt"), "Not a database. ".repeat(100));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));

        Sqlite unused = Sqlite.at(file.toString());

        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-r--r--"));
    }
}
