package org.parlour.server.store;

import static org.parlour.server.problem.Problem.WORDS;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.parlour.table.files.AtomicFile;
import org.parlour.table.files.OwnerOnly;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** A database in one file. Servers that share it learn of each other's moves only by asking. */
record Sqlite(Path file) implements Database {
    private static final String SCHEME = "jdbc:sqlite:";
    private static final int BUSY_MILLIS = 2000;
    private static final int RETRY_MILLIS = 10;

    static Sqlite at(String place) {
        String name = place.startsWith(SCHEME) ? place.substring(SCHEME.length()) : place;
        if (name.isBlank() || name.startsWith("jdbc:") || name.contains("://") || name.contains(":memory:")) {
            throw WORDS.refuse("store.kind");
        }
        Sqlite database = new Sqlite(Path.of(name).toAbsolutePath());
        try {
            create(database.file);
            SqliteLibrary.load();
            database.awaitFirstConnection();
        } catch (IOException e) {
            throw WORDS.refuse("store.open", database.name(), e.toString());
        }
        return database;
    }

    /** The first connection turns a new file to WAL. Of two that do so at once, SQLite refuses one without waiting. */
    private void awaitFirstConnection() throws IOException {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(BUSY_MILLIS);
        while (isBusy() && System.nanoTime() < deadline) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RETRY_MILLIS));
        }
    }

    /** Any other failure is for the store to report when it connects. */
    private boolean isBusy() throws IOException {
        try {
            source().getConnection().close();
            // Only now is it known to be a database, and not some file that was named by mistake.
            restrict();
            return false;
        } catch (SQLException e) {
            return e.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code;
        }
    }

    /** It holds every player's secrets. SQLite gives its -wal and -shm files the same permissions. */
    private static void create(Path file) throws IOException {
        if (Files.exists(file)) {
            return;
        }
        OwnerOnly.createFolders(Objects.requireNonNull(file.getParent()));
        try {
            OwnerOnly.createFile(AtomicFile.target(file));
        } catch (FileAlreadyExistsException e) {
            // Another server has just made it.
        }
    }

    /** A database that was copied or restored has the usual permissions, which let everyone read it. */
    private void restrict() throws IOException {
        for (String suffix : List.of("", "-wal", "-shm")) {
            OwnerOnly.restrictIfPublic(Path.of(file.toRealPath() + suffix));
        }
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public DataSource source() {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // With anything less, a power cut loses commits.
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        String name = file.toUri().toString();
        return new SQLiteDataSource() {
            @Override
            public SQLiteConnection getConnection(@Nullable String user, @Nullable String password)
                    throws SQLException {
                return new SqliteConnection(SCHEME + name, name, config.toProperties());
            }
        };
    }

    @Override
    public @Nullable String initSql() {
        return null;
    }

    @Override
    public String serial() {
        return "INTEGER PRIMARY KEY AUTOINCREMENT";
    }

    @Override
    public String clustered() {
        return "WITHOUT ROWID";
    }

    @Override
    public void lockSchema(Connection connection) {
        // An immediate transaction has locked the whole file.
    }
}
