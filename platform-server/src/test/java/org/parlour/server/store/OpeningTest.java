package org.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.parlour.engine.text.InputException;

class OpeningTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"parlour.db", "new/folder/对局 50%?mode=memory#.db"})
    void aFileIsMadeUnderExactlyItsNameForItsOwnerOnly(String name) throws IOException {
        Path file = folder.resolve(name);
        Store.open(file.toString(), null).close();

        assertThat(file).content(StandardCharsets.ISO_8859_1).contains("CREATE TABLE matches");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void sqliteSyncsEveryCommit() throws SQLException {
        try (Connection connection =
                Database.at(folder.resolve("a.db").toString(), null).source().getConnection()) {
            assertThat(Sql.query(connection, "PRAGMA synchronous", row -> row.getInt(1)))
                    .containsExactly(2);
            assertThat(Sql.query(connection, "PRAGMA journal_mode", row -> row.getString(1)))
                    .containsExactly("wal");
        }
    }

    @Test
    void anotherKindOfFileIsRefusedAndLeftAlone() throws IOException {
        String letter = "Dear Bob, this is not a database. ".repeat(10);
        Path file = Files.writeString(folder.resolve("letter.txt"), letter);

        assertThatThrownBy(() -> Store.open(file.toString(), null))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("letter.txt", "not a database");
        assertThat(file).hasContent(letter);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ":memory:",
                "jdbc:mysql://127.0.0.1/a?password=hunter2",
                "postgres://ann:hunter2@127.0.0.1/a",
                "jdbc:postgresql://ann:hunter2@127.0.0.1/a",
                "jdbc:postgresql://127.0.0.1:port/a?password=hunter2"
            })
    void anotherKindOfDatabaseIsRefusedWithoutItsPassword(String place) {
        assertThatThrownBy(() -> Store.open(place, null))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("jdbc:postgresql://HOST/NAME")
                .hasMessageNotContaining("hunter2");
    }
}
